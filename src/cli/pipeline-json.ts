import { messageOf, SeamsError, type ErrorKind } from '../core/errors.js';
import { MAX_BYTES } from '../core/formats/limits.js';
import { print, warn } from './report.js';

const BATCH = 500;

export function parseJson<Value>(text: string, subject = 'The input', kind: ErrorKind = 'input'): Value {
  if (text.trim() === '') throw new SeamsError(kind, `${subject} is empty, but must be JSON.`);
  try {
    return JSON.parse(text) as Value;
  } catch (cause) {
    const advice =
      kind === 'input' && !opensAsObject(text) ? ' Run seams pipeline parse on a document first.' : '';
    throw new SeamsError(kind, `${subject} is not valid JSON: ${messageOf(cause)}.${advice}`, { cause });
  }
}

export function opensAsObject(text: string): boolean {
  return /^\s*\{/.test(text);
}

/** One line of JSON. Lists are written in batches, since the whole may be longer than a string can be. */
export async function printJson(result: object): Promise<void> {
  if (Array.isArray(result)) return print(`${JSON.stringify(result)}\n`);
  let bytes = 0;
  const write = (piece: string): Promise<void> => {
    bytes += Buffer.byteLength(piece);
    return print(piece);
  };
  for (const [index, [key, value]] of Object.entries(result).entries()) {
    await write(
      `${index === 0 ? '{' : ','}${JSON.stringify(key)}:${Array.isArray(value) ? '[' : JSON.stringify(value)}`,
    );
    if (!Array.isArray(value)) continue;
    for (let first = 0; first < value.length; first += BATCH)
      await write((first > 0 ? ',' : '') + JSON.stringify(value.slice(first, first + BATCH)).slice(1, -1));
    await write(']');
  }
  await write('}\n');
  if (bytes > MAX_BYTES)
    warn(
      `No step reads more than ${MAX_BYTES / 1e6} MB. For fewer chunks, split by topic or with a larger --overlap.`,
    );
}
