import { readFile } from 'node:fs/promises';
import type { Correction } from '../core/corrections/correction.js';
import { CORRECTIONS_SUFFIX, decodeCorrections, parseCorrections } from '../core/corrections/file.js';
import { messageOf, SeamsError } from '../core/errors.js';

/** The corrections in the file beside a document. Only a file that does not exist counts as none. */
export async function correctionsBeside(document: string): Promise<readonly Correction[]> {
  const path = document + CORRECTIONS_SUFFIX;
  const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT' || cause.code === 'ENAMETOOLONG') return new Uint8Array();
    throw new SeamsError('input', `${path} cannot be read: ${messageOf(cause)}.`, { cause });
  });
  return parseCorrections(decodeCorrections(bytes, path), path).corrections;
}
