import type { Ragged } from '../lists/ragged.js';
import { zeros, type Matrix } from './matrix.js';
import { norm } from './vector.js';

/** The cells of row `r` are those from `offsets[r]` up to `offsets[r + 1]`, each a column index and a weight. */
export interface SparseMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly weights: Float32Array;
}

/** How often each row holds each id. */
export function countIds({ values, offsets }: Ragged, columns: number): SparseMatrix {
  const starts = new Int32Array(offsets.length);
  const indices = new Int32Array(values.length);
  const weights = new Float32Array(values.length);
  const cellOf = new Int32Array(columns).fill(-1);
  let cells = 0;
  for (let row = 0; row + 1 < offsets.length; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const id = values[at];
      if (cellOf[id] < starts[row]) indices[(cellOf[id] = cells++)] = id;
      weights[cellOf[id]]++;
    }
    starts[row + 1] = cells;
  }
  return {
    rows: offsets.length - 1,
    columns,
    offsets: starts,
    indices: indices.subarray(0, cells),
    weights: weights.subarray(0, cells),
  };
}

export function multiplySparse({ rows, offsets, indices, weights }: SparseMatrix, right: Matrix): Matrix {
  const { columns, data } = right;
  const product = zeros(rows, columns);
  const out = product.data;
  for (let row = 0; row < rows; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const weight = weights[at];
      const from = indices[at] * columns;
      for (let column = 0, cell = row * columns; column < columns; column++, cell++)
        out[cell] += weight * data[from + column];
    }
  }
  return product;
}

/** Each row at length 1. */
export function normaliseRows(matrix: SparseMatrix): SparseMatrix {
  const weights = matrix.weights.slice();
  for (let row = 0; row < matrix.rows; row++) {
    const cells = weights.subarray(matrix.offsets[row], matrix.offsets[row + 1]);
    const length = norm(cells);
    for (let at = 0; at < cells.length; at++) cells[at] /= length;
  }
  return { ...matrix, weights };
}

export function transpose({ rows, columns, offsets, indices, weights }: SparseMatrix): SparseMatrix {
  const starts = new Int32Array(columns + 1);
  for (const column of indices) starts[column + 1]++;
  for (let column = 0; column < columns; column++) starts[column + 1] += starts[column];
  const next = starts.slice();
  const turned = { indices: new Int32Array(indices.length), weights: new Float32Array(indices.length) };
  for (let row = 0; row < rows; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const cell = next[indices[at]]++;
      turned.indices[cell] = row;
      turned.weights[cell] = weights[at];
    }
  }
  return { rows: columns, columns: rows, offsets: starts, ...turned };
}
