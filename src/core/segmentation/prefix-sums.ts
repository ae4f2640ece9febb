import type { Matrix } from '../vectors/matrix.js';

/** Gives the length of the summed vectors of any run of units, in time independent of the run's length. */
export class PrefixSums {
  readonly #sums: Float64Array;
  readonly #columns: number;

  constructor({ rows, columns, data }: Matrix<Float32Array | Float64Array>) {
    const sums = new Float64Array((rows + 1) * columns);
    for (let cell = 0; cell < data.length; cell++) sums[cell + columns] = sums[cell] + data[cell];
    this.#sums = sums;
    this.#columns = columns;
  }

  norm(start: number, end: number): number {
    const sums = this.#sums;
    const columns = this.#columns;
    const from = start * columns;
    const to = end * columns;
    let squares = 0;
    for (let column = 0; column < columns; column++) {
      const difference = sums[to + column] - sums[from + column];
      squares += difference * difference;
    }
    return Math.sqrt(squares);
  }

  /** How much longer the two halves are than the whole. By the triangle inequality it is never negative. */
  gain(start: number, cut: number, end: number): number {
    return this.norm(start, cut) + this.norm(cut, end) - this.norm(start, end);
  }
}

/** Entry `u` is the total of the first `u` values. */
export function runningTotals(values: ArrayLike<number>): Float64Array {
  const totals = new Float64Array(values.length + 1);
  for (let index = 0; index < values.length; index++) totals[index + 1] = totals[index] + values[index];
  return totals;
}
