import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { SeamsError } from '../core/errors.js';
import { parseLabelled, type Labelled } from '../core/evaluation/labelled.js';

const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);

export async function readLabelledSet(path: string): Promise<Labelled[]> {
  return labelledSetOf(await readFile(path));
}

/** Reads JSON Lines, gzipped or not. */
export function labelledSetOf(bytes: Uint8Array): Labelled[] {
  const isGzipped = GZIP_SIGNATURE.equals(bytes.subarray(0, 2));
  return parseLabelled(new TextDecoder().decode(isGzipped ? inflate(bytes) : bytes));
}

function inflate(bytes: Uint8Array): Buffer {
  try {
    return gunzipSync(bytes);
  } catch (cause) {
    throw new SeamsError('input', 'Its compressed data is damaged or cut short.', { cause });
  }
}
