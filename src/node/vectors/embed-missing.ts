import { zeros, type Matrix } from '../../core/algebra/matrix.js';
import type { Progress } from '../../core/progress.js';
import { interruptible } from './interruptible.js';

/** The vectors that one model has given, by text. */
export interface KnownVectors {
  get(text: string): Float32Array | undefined;
  set(text: string, vector: Float32Array): unknown;
}

export type Embed = (
  texts: readonly string[],
  keep: (text: string, vector: Float32Array) => void,
  signal: AbortSignal,
) => Promise<unknown>;

/** A row for each text. `embed` gets each unknown text once. A blank text has the zero vector. */
export async function embedMissing(
  texts: readonly string[],
  known: KnownVectors,
  embed: Embed,
  progress: Progress,
): Promise<Matrix> {
  const vectors = new Map(texts.filter((text) => text.trim() !== '').map((text) => [text, known.get(text)]));
  const missing = [...vectors.keys()].filter((text) => !vectors.get(text));
  let done = 0;
  const keep = (text: string, vector: Float32Array): void => {
    vectors.set(text, vector);
    known.set(text, vector);
    done++;
  };
  if (missing.length > 0) {
    await interruptible(
      () => progress('embedding', done / missing.length),
      (signal) => embed(missing, keep, signal),
    );
  }
  const [first] = vectors.values();
  const matrix = zeros(texts.length, first?.length ?? 1);
  texts.forEach((text, row) => matrix.data.set(vectors.get(text) ?? [], row * matrix.columns));
  return matrix;
}
