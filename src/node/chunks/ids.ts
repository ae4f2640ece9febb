import { createHash } from 'node:crypto';
import type { Excerpt } from '../../core/chunks/chunk.js';

export interface Chunk extends Excerpt {
  /** 32 hexadecimal digits, from the text and from how often the same text came before. */
  readonly id: string;
}

/** Returns a function that gives ids, and never the same one twice. It remembers hashes, not texts. */
export function identifier(): (excerpt: Excerpt) => Chunk {
  const seen = new Map<number, number>();
  return (excerpt) => {
    const digest = sha256(excerpt.text);
    const key = digest.readUIntBE(0, 6);
    const repeats = seen.get(key) ?? 0;
    seen.set(key, repeats + 1);
    const id = repeats === 0 ? digest : sha256(Buffer.concat([digest, Buffer.from(String(repeats))]));
    return { id: id.toString('hex', 0, 16), ...excerpt };
  };
}

function sha256(content: string | Buffer): Buffer {
  return createHash('sha256').update(content).digest();
}
