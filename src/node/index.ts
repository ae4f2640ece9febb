import { fileURLToPath } from 'node:url';
import { analyze } from '../core/analysis/analyze.js';
import type { Correction } from '../core/corrections/correction.js';
import { parseCorrections } from '../core/corrections/file.js';
import type { Document } from '../core/document.js';
import { SeamsError } from '../core/errors.js';
import { formatOfFile } from '../core/formats/names.js';
import type { Settings as Options } from '../core/options/options.js';
import { resolveOptions } from '../core/options/resolve.js';
import type { Progress } from '../core/progress.js';
import { makeSearchable, searchAll, type Hit, type Searchable } from '../core/search/search.js';
import { segment } from '../core/segmentation/segment.js';
import type { Segmentation } from '../core/segmentation/segmentation.js';
import { createChunker, type ChunkOptions } from './chunks/chunker.js';
import { identifier, type Chunk } from './chunks/ids.js';
import { correctionsBeside } from './corrections.js';
import { readBytes, readDocument } from './formats/read-document.js';
import { loadModel } from './model.js';

export type { Anchor, Correction, CorrectionReport } from '../core/corrections/correction.js';
export type { Page, Warning } from '../core/document.js';
export { DownloadNeeded, SeamsError, type ErrorKind } from '../core/errors.js';
export type { Settings as Options } from '../core/options/options.js';
export type { Progress, Stage } from '../core/progress.js';
export type { OutlineNode, Section, Segment, Segmentation } from '../core/segmentation/segmentation.js';
export {
  getPenalty,
  getSegments,
  pk,
  splitGreedy,
  splitOptimal,
  type Rows,
  type Splits,
} from '../core/segmentation/textsplit.js';
export type { Chunk, ChunkOptions, Hit };
export * as pipeline from './pipeline.js';

/** A path, a `file:` URL, or the bytes of a file. Bytes have no extension, so `inputFormat` names their format. */
export type File = string | URL | Uint8Array;

/** Given among the options. */
export interface Controls {
  /** Aborting rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
  /** The text of a `.seams.json` file, or `''` for none. For a path, the default is the file beside it. */
  readonly corrections?: string;
}

export type ChunkRequest = Partial<Options> & ChunkOptions & Controls;

/** Documents that have been read once, for any number of queries. */
export interface SearchIndex<Found extends Hit = Hit> {
  /** The best sentences, best first: ten, unless `top` says otherwise. */
  search(query: string, options?: { readonly top?: number; readonly signal?: AbortSignal }): Promise<Found[]>;
}

/** The text that offsets refer to, and what the file says about it. */
export type FileText = Pick<Document, 'text' | 'metadata' | 'pages' | 'warnings'>;

/**
 * Divides a text into titled segments and an outline. Offsets count UTF-16 units, after any byte order mark.
 * For HTML they refer to the text that `extractText` returns.
 */
export async function segmentText(
  text: string,
  { signal, onProgress, corrections = '', ...options }: Partial<Options> & Controls = {},
): Promise<Segmentation> {
  if (typeof text !== 'string') throw new SeamsError('usage', 'segmentText takes the text as a string.');
  const resolved = { ...resolveOptions(options), corrections: correctionsIn(corrections) };
  return segmentDocument(await readDocument(text, resolved), resolved, { signal, onProgress });
}

/** Like `segmentText`, for a file in any format. The result also holds the text that its offsets refer to. */
export async function segmentFile(
  file: File,
  { signal, onProgress, corrections, ...options }: Partial<Options> & Controls = {},
): Promise<Segmentation & FileText> {
  const settings = optionsFor(file, options);
  const document = await open(file, settings);
  const resolved = { ...settings, corrections: await correctionsOf(file, corrections) };
  return { ...textOf(document), ...(await segmentDocument(document, resolved, { signal, onProgress })) };
}

/** Divides a text into chunks for retrieval. Offsets are those of `segmentText`. */
export async function chunkText(
  text: string,
  { signal, onProgress, corrections, maxTokens, minTokens, tokenizer, ...options }: ChunkRequest = {},
): Promise<Chunk[]> {
  if (typeof text !== 'string') throw new SeamsError('usage', 'chunkText takes the text as a string.');
  const resolved = { ...resolveOptions(options), corrections: correctionsIn(corrections) };
  const chunker = await createChunker({ maxTokens, minTokens, tokenizer });
  const document = await readDocument(text, resolved);
  return (await chunker(document, resolved, progressOf({ signal, onProgress }))).excerpts.map(identifier());
}

/** Yields the chunks of each file in turn. No two have the same id. */
export async function* chunkFiles<Given extends File>(
  files: readonly Given[],
  { signal, onProgress, corrections, maxTokens, minTokens, tokenizer, ...options }: ChunkRequest = {},
): AsyncGenerator<Chunk & { readonly file: Given }> {
  if (typeof files === 'string') throw new SeamsError('usage', 'chunkFiles takes an array of files.');
  const chunker = await createChunker({ maxTokens, minTokens, tokenizer });
  const identify = identifier();
  for (const file of files) {
    const settings = optionsFor(file, options);
    const document = await open(file, settings);
    const resolved = { ...settings, corrections: await correctionsOf(file, corrections) };
    const { excerpts } = await chunker(document, resolved, progressOf({ signal, onProgress }));
    for (const excerpt of excerpts) yield { ...identify(excerpt), file };
  }
}

/** Prepares a text for search by meaning. Offsets are those of `segmentText`. */
export async function indexText(
  text: string,
  { signal, onProgress, corrections, ...options }: Partial<Options> & Controls = {},
): Promise<SearchIndex> {
  if (typeof text !== 'string') throw new SeamsError('usage', 'indexText takes the text as a string.');
  const resolved = { ...resolveOptions(options), corrections: correctionsIn(corrections) };
  const searchable = await indexDocument('', await readDocument(text, resolved), resolved, {
    signal,
    onProgress,
  });
  return searchIndex([searchable], (hit) => hit);
}

/** Like `indexText`, for files in any format, which are searched together. */
export async function indexFiles<Given extends File>(
  files: readonly Given[],
  { signal, onProgress, corrections, ...options }: Partial<Options> & Controls = {},
): Promise<SearchIndex<Hit & { readonly file: Given }>> {
  if (!(files instanceof Array)) throw new SeamsError('usage', 'indexFiles takes an array of files.');
  const given = [...files];
  const documents: Searchable[] = [];
  for (const [at, file] of given.entries()) {
    const settings = optionsFor(file, options);
    const document = await open(file, settings);
    const resolved = { ...settings, corrections: await correctionsOf(file, corrections) };
    documents.push(await indexDocument(String(at), document, resolved, { signal, onProgress }));
  }
  return searchIndex(documents, (hit, at) => ({ file: given[Number(at)], ...hit }));
}

/** Reads a file without segmenting it. */
export async function extractText(file: File, options?: Partial<Options>): Promise<FileText> {
  return textOf(await open(file, optionsFor(file, options)));
}

async function segmentDocument(
  document: Document,
  options: Options,
  controls: Controls,
): Promise<Segmentation> {
  const analysis = await analyze(document, options, await loadModel(), progressOf(controls));
  controls.signal?.throwIfAborted();
  return segment(analysis, options);
}

async function indexDocument(
  name: string,
  document: Document,
  options: Options,
  controls: Controls,
): Promise<Searchable> {
  const [model, progress] = [await loadModel(), progressOf(controls)];
  return makeSearchable(name, await analyze(document, options, model, progress), options, model, progress);
}

function searchIndex<Found extends Hit>(
  documents: readonly Searchable[],
  present: (hit: Hit, name: string) => Found,
): SearchIndex<Found> {
  return {
    async search(query, { top, signal } = {}) {
      const hits = await searchAll(documents, query, top, progressOf({ signal }));
      return hits.map(({ file, ...hit }) => present(hit, file));
    },
  };
}

function progressOf({ signal, onProgress }: Controls): Progress {
  return (stage, fraction) => {
    signal?.throwIfAborted();
    onProgress?.(stage, fraction);
    // The callback may itself abort, and this report may be the last.
    signal?.throwIfAborted();
  };
}

async function correctionsOf(file: File, given: string | undefined): Promise<readonly Correction[]> {
  const isBeside = given === undefined && !(file instanceof Uint8Array);
  return isBeside ? correctionsBeside(pathOf(file)) : correctionsIn(given);
}

function correctionsIn(text: unknown = ''): readonly Correction[] {
  if (typeof text !== 'string')
    throw new SeamsError('usage', 'corrections is the text of a .seams.json file.');
  return parseCorrections(text, 'The corrections option').corrections;
}

function optionsFor(file: File, given: Partial<Options> = {}): Options {
  if (file instanceof Uint8Array) return resolveOptions(given);
  return resolveOptions({ ...given, inputFormat: given.inputFormat ?? formatOfFile(pathOf(file)) });
}

async function open(file: File, options: Options): Promise<Document> {
  if (file instanceof Uint8Array) return readDocument(file, options);
  try {
    return await readDocument(await readBytes(file), options);
  } catch (cause) {
    if (!(cause instanceof SeamsError)) throw cause;
    throw new SeamsError(cause.kind, `${pathOf(file)}: ${cause.message}`, { cause });
  }
}

function pathOf(file: string | URL): string {
  if (typeof file === 'string') return file;
  if (file instanceof URL) return fileURLToPath(file);
  throw new SeamsError('usage', 'A file is given as a path, a file: URL or a Uint8Array.');
}

function textOf({ text, metadata, pages, warnings }: Document): FileText {
  return { text, ...(metadata && { metadata }), ...(pages && { pages }), ...(warnings && { warnings }) };
}
