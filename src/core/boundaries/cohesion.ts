import { squaredLengths, type Matrix } from '../algebra/matrix.js';
import type { FeatureTable } from './feature-table.js';

/*
 * Cohesion compares the text before a gap with the text after it, each summed with weights that fade over
 * `scale` words. With x a unit's vector and f its fade:  before[t + 1] = f · before[t] + x  and
 * after[t] = x + f · after[t + 1].  Every length and angle among these follows from three dot products for each
 * unit, so the sums are never stored, and dense and sparse vectors share the rest of the work.
 */

export interface Overlaps {
  /** x[t] · x[t] */
  readonly own: Float64Array;
  /** x[t] · before[t] */
  readonly back: Float64Array;
  /** x[t] · after[t + 1] */
  readonly ahead: Float64Array;
}

/** The overlaps of one passage's vectors. Each call overwrites the result of the one before. */
export type OverlapsAt = (scale: Scale) => Overlaps;

export interface Scale {
  readonly words: number;
  /** For each unit, the share of the context that survives passing it. */
  readonly fade: Float64Array;
}

export function scaleOf(words: number, unitWords: Float32Array): Scale {
  const fade = new Float64Array(unitWords.length);
  for (let unit = 0; unit < fade.length; unit++) fade[unit] = Math.exp(-unitWords[unit] / words);
  return { words, fade };
}

const EPSILON = 1e-9;

/** The cosine across each gap, its standard score, and each unit's cosine to either side. */
export const COHESION_COLUMNS = 4;

export function addCohesion(table: FeatureTable, overlapsAt: OverlapsAt, scales: readonly Scale[]): void {
  const afterSquared = new Float64Array(table.rows + 1);
  for (const scale of scales) {
    const overlaps = overlapsAt(scale);
    const column = table.claim(COHESION_COLUMNS);
    measureAfter(overlaps, scale, afterSquared);
    writeCosines(table, column, overlaps, scale, afterSquared);
    writeStandardScores(table, column, column + 1);
  }
}

function measureAfter({ own, ahead }: Overlaps, { fade }: Scale, squared: Float64Array): void {
  for (let t = own.length - 1; t >= 0; t--)
    squared[t] = fade[t] * (fade[t] * squared[t + 1] + 2 * ahead[t]) + own[t];
}

function writeCosines(
  { rows, columns, data }: Matrix,
  column: number,
  { own, back, ahead }: Overlaps,
  { fade }: Scale,
  afterSquared: Float64Array,
): void {
  for (let t = 0, cell = column, beforeSquared = 0, product = 0; t < rows; t++, cell += columns) {
    data[cell] = cosine(product, beforeSquared, afterSquared[t]);
    data[cell + 2] = cosine(back[t], own[t], beforeSquared);
    data[cell + 3] = cosine(ahead[t], own[t], afterSquared[t + 1]);
    product += ahead[t] - back[t];
    beforeSquared = fade[t] * (fade[t] * beforeSquared + 2 * back[t]) + own[t];
  }
}

function writeStandardScores({ rows, columns, data }: Matrix, from: number, to: number): void {
  let sum = 0;
  let squares = 0;
  for (let cell = from; cell < data.length; cell += columns) {
    sum += data[cell];
    squares += data[cell] * data[cell];
  }
  const mean = sum / rows;
  const spread = Math.sqrt(Math.max(0, squares / rows - mean * mean)) + 0.02;
  for (let row = 0; row < data.length; row += columns) data[row + to] = (data[row + from] - mean) / spread;
}

function cosine(product: number, squaredLength: number, otherSquaredLength: number): number {
  const lengths = squaredLength * otherSquaredLength;
  return lengths > EPSILON ? Math.max(-1, Math.min(1, product / Math.sqrt(lengths))) : 0;
}

/** The number of columns must be a multiple of eight. */
export function denseOverlaps(vectors: Matrix): OverlapsAt {
  const own = squaredLengths(vectors);
  const overlaps = { own, back: new Float64Array(own.length), ahead: new Float64Array(own.length) };
  return ({ fade }) => {
    sweep(vectors, fade, 1, overlaps.back.fill(0));
    sweep(vectors, fade, -1, overlaps.ahead.fill(0));
    return overlaps;
  };
}

/** Adds each row's dot product with the fading sum of the rows met before it, going forwards or backwards. */
// prettier-ignore
function sweep({ rows, columns, data }: Matrix, fade: Float64Array, step: 1 | -1, products: Float64Array): void {
  // Eight columns of the sum stay in registers. This is the hottest loop of an analysis.
  for (let column = 0; column < columns; column += 8) {
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
    for (let row = step > 0 ? 0 : rows - 1; row >= 0 && row < rows; row += step) {
      const at = row * columns + column;
      const x0 = data[at], x1 = data[at + 1], x2 = data[at + 2], x3 = data[at + 3];
      const x4 = data[at + 4], x5 = data[at + 5], x6 = data[at + 6], x7 = data[at + 7];
      products[row] += s0 * x0 + s1 * x1 + s2 * x2 + s3 * x3 + (s4 * x4 + s5 * x5 + s6 * x6 + s7 * x7);
      const kept = fade[row];
      s0 = s0 * kept + x0; s1 = s1 * kept + x1; s2 = s2 * kept + x2; s3 = s3 * kept + x3;
      s4 = s4 * kept + x4; s5 = s5 * kept + x5; s6 = s6 * kept + x6; s7 = s7 * kept + x7;
    }
  }
}
