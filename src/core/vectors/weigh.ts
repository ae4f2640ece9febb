import { rowAt, zeros, type Matrix } from '../algebra/matrix.js';
import { norm } from '../algebra/vector.js';
import type { VectorKind } from './source.js';

/** Makes rows of any kind behave as sums of word vectors do, in which a long unit counts for more than a short one. */
export function weighByLength(vectors: Matrix, kind: VectorKind, words: Float32Array): Matrix {
  if (kind === 'sum') return vectors;
  const { rows, columns } = vectors;
  const weighed = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    const vector = rowAt(vectors, row);
    const length = norm(vector);
    if (length === 0) continue;
    // A sum of n unrelated words is √n long.
    const factor = Math.sqrt(words[row]) / length;
    for (let column = 0; column < columns; column++)
      weighed.data[row * columns + column] = vector[column] * factor;
  }
  return weighed;
}

/** The lengths, with 0 for a unit that the source knows nothing about. Centring would otherwise give it a meaning. */
export function knownWords({ columns, data }: Matrix, words: Float32Array): Float32Array {
  return words.map((count, row) => {
    for (let cell = row * columns; cell < (row + 1) * columns; cell++) if (data[cell] !== 0) return count;
    return 0;
  });
}
