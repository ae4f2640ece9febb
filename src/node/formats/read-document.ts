import { readFile, stat } from 'node:fs/promises';
import type { Document } from '../../core/document.js';
import { SeamsError } from '../../core/errors.js';
import { checkBytes } from '../../core/formats/limits.js';
import { isBinaryFormat, type BinaryFormat } from '../../core/formats/names.js';
import { applyOptions, read } from '../../core/formats/read.js';
import type { AnalysisOptions } from '../../core/options.js';
import { decode } from './decode.js';

type Reader = (bytes: Uint8Array) => Document | Promise<Document>;

/** Each reader loads on first use. */
const binaryReaders: Readonly<Record<BinaryFormat, () => Promise<Reader>>> = {
  docx: async () => (await import('./docx.js')).readDocx,
};

/** The one way from a file's bytes, or from text, to a Document. */
export async function readDocument(
  content: string | Uint8Array,
  options: AnalysisOptions,
): Promise<Document> {
  const { inputFormat } = options;
  if (typeof content === 'string') return read(content, options);
  checkBytes(content.length);
  if (!isBinaryFormat(inputFormat)) return read(decode(content), options);
  if (content.length === 0) throw new SeamsError('input', 'The file is empty.');
  const reader = await binaryReaders[inputFormat]();
  return applyOptions(await reader(content), options);
}

/** Refuses a file that is over the limit without reading it. */
export async function readBytes(file: string | URL): Promise<Uint8Array> {
  checkBytes((await stat(file)).size);
  return readFile(file);
}
