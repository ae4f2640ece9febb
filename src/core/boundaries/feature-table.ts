import type { Matrix } from '../algebra/matrix.js';

/** A row for each unit, filled from the left. */
export class FeatureTable implements Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float32Array;
  #claimed = 0;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.columns = columns;
    this.data = new Float32Array(rows * columns);
  }

  /** The first of the next `count` columns, which hold zeros until the caller writes to them. */
  claim(count: number): number {
    return (this.#claimed += count) - count;
  }

  add(valueOf: (unit: number) => number): void {
    const { rows, columns, data } = this;
    for (let unit = 0, cell = this.claim(1); unit < rows; unit++, cell += columns) data[cell] = valueOf(unit);
  }
}
