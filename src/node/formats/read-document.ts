import { readFile, stat } from 'node:fs/promises';
import type { Document } from '../../core/document.js';
import { SeamsError } from '../../core/errors.js';
import { checkBytes, checkCharacters } from '../../core/formats/limits.js';
import { isBinaryFormat, isTextFormat } from '../../core/formats/names.js';
import { applyOptions, read } from '../../core/formats/read.js';
import type { AnalysisOptions } from '../../core/options/options.js';
import { ignoreProgress, type Progress } from '../../core/progress.js';

/** What each file in `readers` exports. It bears its format's name, and loads on first use. Only a binary format's gets bytes. */
interface Reader {
  readonly read: (content: string | Uint8Array, progress: Progress) => Document | Promise<Document>;
}

/** The one way from a file's bytes, or from text, to a Document. */
export async function readDocument(
  content: string | Uint8Array,
  options: AnalysisOptions,
  progress: Progress = ignoreProgress,
): Promise<Document> {
  if (typeof content === 'string') return readText(content, options, progress);
  checkBytes(content.length);
  if (!isBinaryFormat(options.inputFormat))
    return readText((await import('./decode.js')).decode(content), options, progress);
  if (content.length === 0) throw new SeamsError('input', 'The file is empty.');
  return extract(content, options, progress);
}

/** Refuses a file that is over the limit without reading it. */
export async function readBytes(file: string | URL): Promise<Uint8Array> {
  checkBytes((await stat(file)).size);
  return readFile(file);
}

function readText(text: string, options: AnalysisOptions, progress: Progress): Promise<Document> {
  const { inputFormat } = options;
  if (isTextFormat(inputFormat) || isBinaryFormat(inputFormat)) return read(text, options);
  checkCharacters(text.length);
  return extract(text, options, progress);
}

async function extract(
  content: string | Uint8Array,
  options: AnalysisOptions,
  progress: Progress,
): Promise<Document> {
  const reader = (await import(`./readers/${options.inputFormat}.ts`)) as Reader;
  return applyOptions(await reader.read(content, progress), options);
}
