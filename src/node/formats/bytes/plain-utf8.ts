import { isUtf8 } from 'node:buffer';
import { describeBinary } from './signatures.js';

/** Control characters, and the private ones that random bytes give when they are read as UTF-16. */
// eslint-disable-next-line no-control-regex
const NOISE = /[\0-\x06\x0e-\x19\ue100-\uefff]/g;
/** Japanese in seven bits, which is also sound UTF-8. */
const SHIFT_TO_KANJI = '\x1b$B';
export const NOISE_SAMPLE = 8192;

/** The text of bytes that are sound UTF-8. Most files are, and need not wait for the other encodings to load. */
export function plainUtf8(bytes: Uint8Array): string | undefined {
  if (!isUtf8(bytes) || describeBinary(bytes)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return isNoise(text) ? undefined : text;
}

/** A stray control character or two does not stop a file from being text. */
export function isNoise(text: string): boolean {
  const sample = text.slice(0, NOISE_SAMPLE);
  return (
    sample.includes(SHIFT_TO_KANJI) || (sample.match(NOISE)?.length ?? 0) > Math.max(2, sample.length / 100)
  );
}
