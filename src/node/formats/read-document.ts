import { readFile, stat } from 'node:fs/promises';
import type { Document } from '../../core/document.js';
import { SeamsError } from '../../core/errors.js';
import { checkBytes, checkCharacters } from '../../core/formats/limits.js';
import { isBinaryFormat, type BinaryFormat } from '../../core/formats/names.js';
import { applyOptions, read } from '../../core/formats/read.js';
import type { AnalysisOptions } from '../../core/options/options.js';
import { ignoreProgress, type Progress } from '../../core/progress.js';

type Reader = (bytes: Uint8Array, progress: Progress) => Document | Promise<Document>;

/** Each reader loads on first use. */
const binaryReaders: Readonly<Record<BinaryFormat, () => Promise<Reader>>> = {
  pdf: async () => (await import('./pdf/index.js')).readPdf,
  docx: async () => (await import('./office/docx.js')).readDocx,
  pptx: async () => (await import('./office/pptx.js')).readPptx,
  epub: async () => (await import('./html/epub.js')).readEpub,
};

/** The one way from a file's bytes, or from text, to a Document. */
export async function readDocument(
  content: string | Uint8Array,
  options: AnalysisOptions,
  progress: Progress = ignoreProgress,
): Promise<Document> {
  const { inputFormat } = options;
  if (typeof content === 'string') return readText(content, options);
  checkBytes(content.length);
  if (!isBinaryFormat(inputFormat)) return readText((await import('./decode.js')).decode(content), options);
  if (content.length === 0) throw new SeamsError('input', 'The file is empty.');
  const reader = await binaryReaders[inputFormat]();
  return applyOptions(await reader(content, progress), options);
}

/** Refuses a file that is over the limit without reading it. */
export async function readBytes(file: string | URL): Promise<Uint8Array> {
  checkBytes((await stat(file)).size);
  return readFile(file);
}

async function readText(text: string, options: AnalysisOptions): Promise<Document> {
  if (options.inputFormat !== 'html') return read(text, options);
  checkCharacters(text.length);
  const { readHtml } = await import('./html/html.js');
  return applyOptions(readHtml(text), options);
}
