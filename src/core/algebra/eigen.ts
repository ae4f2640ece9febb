const MAX_SWEEPS = 30;

export interface Eigenpair {
  readonly value: number;
  readonly vector: Float64Array;
}

/** Of a small symmetric matrix, largest value first, by Jacobi's rotations. The rows are overwritten. */
export function symmetricEigenpairs(rows: readonly Float64Array[]): Eigenpair[] {
  const size = rows.length;
  const vectors = rows.map((row, index) => row.map((_, column) => Number(column === index)));
  const negligible = 1e-14 * rows.reduce((trace, row, index) => trace + Math.abs(row[index]), 0);

  for (let sweep = 0, settled = false; !settled && sweep < MAX_SWEEPS; sweep++) {
    settled = true;
    for (let p = 0; p < size; p++) {
      for (let q = p + 1; q < size; q++) {
        if (Math.abs(rows[p][q]) <= negligible) continue;
        settled = false;
        const angle = Math.atan((2 * rows[p][q]) / (rows[q][q] - rows[p][p])) / 2;
        const cos = Math.cos(angle);
        const sin = Math.sin(angle);
        rotate(rows[p], rows[q], cos, sin);
        rotate(vectors[p], vectors[q], cos, sin);
        for (const row of rows) {
          const first = row[p];
          row[p] = cos * first - sin * row[q];
          row[q] = sin * first + cos * row[q];
        }
      }
    }
  }
  return vectors
    .map((vector, index) => ({ value: rows[index][index], vector }))
    .sort((a, b) => b.value - a.value);
}

function rotate(a: Float64Array, b: Float64Array, cos: number, sin: number): void {
  for (let at = 0; at < a.length; at++) {
    const first = a[at];
    a[at] = cos * first - sin * b[at];
    b[at] = sin * first + cos * b[at];
  }
}
