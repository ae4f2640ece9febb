import { readFile } from 'node:fs/promises';
import type { Model } from '../core/analysis/analysis.js';
import { messageOf, SeamsError } from '../core/errors.js';
import { TokenTable } from '../core/vectors/token-table.js';
import { WordPiece } from '../core/vectors/word-piece.js';

let model: Promise<Model> | undefined;

/** The bundled model, read once. After a failure, the next call tries again. */
export function loadModel(): Promise<Model> {
  model ??= readModel().catch((error: unknown) => {
    model = undefined;
    throw error;
  });
  return model;
}

async function readModel(): Promise<Model> {
  const [tokens, vectors] = await Promise.all([readAsset('vocabulary.txt'), readAsset('token-vectors.bin')]);
  const vocabulary = tokens.toString().split('\n');
  return { tokenizer: new WordPiece(vocabulary), table: new TokenTable(vectors, vocabulary.length) };
}

async function readAsset(name: string): Promise<Buffer> {
  try {
    return await readFile(new URL(`../../model/${name}`, import.meta.url));
  } catch (cause) {
    throw new SeamsError(
      'resource',
      `The bundled model cannot be read (${messageOf(cause)}). Install Seams again.`,
      { cause },
    );
  }
}
