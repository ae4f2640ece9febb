import { writeFile } from 'node:fs/promises';
import type { Matrix } from '../../src/core/algebra/matrix.js';
import type { Texts } from '../../src/core/vectors/texts.js';
import { loadModel } from '../../src/node/model/model.js';
import { toSvg, type Figure } from './plot.js';

/** Plain sums of the bundled token vectors. As in the post, nothing is centred or scaled. */
export async function rawVectors(texts: Texts): Promise<Matrix> {
  const { table, tokenizer } = await loadModel();
  return table.sum(tokenizer.tokenize(texts.words));
}

export function rowsOf({ rows, columns, data }: Matrix, dimensions = columns): Float32Array[] {
  return Array.from({ length: rows }, (_, row) => data.subarray(row * columns, row * columns + dimensions));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Processor time, which other programs disturb less than the clock. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function savePlot(name: string, figure: Figure): Promise<void> {
  return writeFile(new URL(`../../docs/plots/${name}.svg`, import.meta.url), toSvg(figure));
}
