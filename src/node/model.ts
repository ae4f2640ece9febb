import { readFile } from 'node:fs/promises';
import type { Model } from '../core/analysis/analysis.js';
import type { BoundaryNetwork } from '../core/boundaries/evidence.js';
import { messageOf, SeamsError } from '../core/errors.js';
import { TokenTable } from '../core/vectors/token-table.js';
import { WordPiece } from '../core/vectors/word-piece.js';
import { createBoundaryNetwork } from './boundary-network.js';
import { vectorSources } from './vectors/registry.js';

/** The bundled model, read once. */
export const loadModel = once(readModel);

/** The runtime is slow to start, so it waits for the first text that needs it. */
const loadNetwork = once(async () => {
  const weights = await readAsset('boundaries.onnx');
  return createBoundaryNetwork(weights).catch((cause: unknown) => {
    throw unreadable(cause);
  });
});

const network: BoundaryNetwork = async (features, cues) => (await loadNetwork())(features, cues);

async function readModel(): Promise<Model> {
  const [tokens, vectors] = await Promise.all([readAsset('vocabulary.txt'), readAsset('token-vectors.bin')]);
  const vocabulary = tokens.toString().split('\n');
  return {
    tokenizer: new WordPiece(vocabulary),
    table: new TokenTable(vectors, vocabulary.length),
    network,
    vectorSources,
  };
}

function readAsset(name: string): Promise<Buffer> {
  return readFile(new URL(`../../model/${name}`, import.meta.url)).catch((cause: unknown) => {
    throw unreadable(cause);
  });
}

function unreadable(cause: unknown): SeamsError {
  return new SeamsError(
    'resource',
    `The bundled model cannot be read (${messageOf(cause)}). Install Seams again.`,
    { cause },
  );
}

/** Callers share one load. After a failure, the next call tries again. */
function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
