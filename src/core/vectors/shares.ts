import type { Matrix } from './matrix.js';

/** Scales each row, in place, to sum to 1. A row of zeros stays. */
export function toShares(matrix: Matrix): Matrix {
  const { rows, columns, data } = matrix;
  for (let row = 0; row < rows; row++) {
    const cells = data.subarray(row * columns, (row + 1) * columns);
    const total = cells.reduce((sum, value) => sum + value, 0);
    if (total > 0) for (let at = 0; at < columns; at++) cells[at] /= total;
  }
  return matrix;
}
