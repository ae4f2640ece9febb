import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { SeamsError } from '../core/errors.js';
import { parseLabelled, type Labelled } from '../core/evaluation/labelled.js';

/** Reads JSON Lines, gzipped if the name ends in .gz. */
export async function readLabelledSet(path: string): Promise<Labelled[]> {
  const bytes = await readFile(path);
  return parseLabelled(new TextDecoder().decode(/\.gz$/i.test(path) ? inflate(bytes) : bytes));
}

function inflate(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes);
  } catch (cause) {
    throw new SeamsError('input', 'Its compressed data is damaged or cut short.', { cause });
  }
}
