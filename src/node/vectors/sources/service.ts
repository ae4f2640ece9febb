import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import type { Matrix } from '../../../core/algebra/matrix.js';
import type { VectorOptions } from '../../../core/options/options.js';
import type { Progress } from '../../../core/progress.js';
import type { VectorSource } from '../../../core/vectors/source.js';
import { embedMissing, type KnownVectors } from '../embed-missing.js';
import { interruptible } from '../interruptible.js';
import { ServiceClient } from '../service/client.js';

const remembered = new LRUCache<string, Float32Array>({
  maxSize: 128 * 2 ** 20,
  sizeCalculation: (vector, key) => vector.byteLength + 2 * key.length,
});

export const source: VectorSource = ({ options }) => ({
  kind: 'sentence',
  embed: (texts, progress) => embedWithService(texts.strings(), options, progress),
});

async function embedWithService(
  texts: readonly string[],
  options: VectorOptions,
  progress: Progress,
): Promise<Matrix> {
  const client = new ServiceClient(options);
  const keyOf = (text: string): string => `${client.url.href} ${options.servicePooling} ${text}`;
  const known: KnownVectors = {
    get: (text) => remembered.get(keyOf(text)),
    set: (text, vector) => remembered.set(keyOf(text), vector),
  };
  try {
    // The model behind an address can be changed, so one known text is asked for again.
    const probe = texts.find((text) => known.get(text));
    if (probe !== undefined) {
      const vector = await interruptible(
        () => progress('embedding', 0),
        (signal) => client.embed(probe, signal),
      );
      if (!isDeepStrictEqual(vector, known.get(probe))) remembered.clear();
    }
    return await embedMissing(
      texts,
      known,
      (missing, keep, signal) =>
        pMap(missing, async (text) => keep(text, await client.embed(text, signal)), {
          concurrency: options.serviceConcurrency,
        }),
      progress,
    );
  } finally {
    await client.close();
  }
}
