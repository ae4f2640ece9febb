import type { Matrix } from '../vectors/matrix.js';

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

/** Four series: the cosine across each gap, its standard score, and each unit's cosine to either side. */
export function cohesion({ own, back, ahead }: Overlaps, { fade }: Scale): Float32Array[] {
  const count = own.length;
  const afterSquared = new Float64Array(count + 1);
  for (let t = count - 1; t >= 0; t--) {
    afterSquared[t] = fade[t] * (fade[t] * afterSquared[t + 1] + 2 * ahead[t]) + own[t];
  }

  const [across, standing, toBefore, toAfter] = [0, 1, 2, 3].map(() => new Float32Array(count));
  let [sum, squares] = [0, 0];
  for (let t = 0, beforeSquared = 0, product = 0; t < count; t++) {
    across[t] = cosine(product, beforeSquared, afterSquared[t]);
    toBefore[t] = cosine(back[t], own[t], beforeSquared);
    toAfter[t] = cosine(ahead[t], own[t], afterSquared[t + 1]);
    product += ahead[t] - back[t];
    beforeSquared = fade[t] * (fade[t] * beforeSquared + 2 * back[t]) + own[t];
    sum += across[t];
    squares += across[t] ** 2;
  }
  const mean = sum / count;
  const spread = Math.sqrt(Math.max(0, squares / count - mean ** 2)) + 0.02;
  for (let t = 0; t < count; t++) standing[t] = (across[t] - mean) / spread;
  return [across, standing, toBefore, toAfter];
}

function cosine(product: number, squaredLength: number, otherSquaredLength: number): number {
  const lengths = squaredLength * otherSquaredLength;
  return lengths > EPSILON ? Math.max(-1, Math.min(1, product / Math.sqrt(lengths))) : 0;
}

export function denseOverlaps({ rows, columns, data }: Matrix, scales: readonly Scale[]): Overlaps[] {
  const own = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let squares = 0;
    for (let cell = row * columns; cell < (row + 1) * columns; cell++) squares += data[cell] * data[cell];
    own[row] = squares;
  }
  const sweep = (fade: Float64Array, first: number, step: number): Float64Array => {
    const products = new Float64Array(rows);
    const context = new Float64Array(columns);
    for (let row = first; row >= 0 && row < rows; row += step) {
      const kept = fade[row];
      let product = 0;
      for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
        product += context[column] * data[cell];
        context[column] = context[column] * kept + data[cell];
      }
      products[row] = product;
    }
    return products;
  };
  return scales.map(({ fade }) => ({ own, back: sweep(fade, 0, 1), ahead: sweep(fade, rows - 1, -1) }));
}
