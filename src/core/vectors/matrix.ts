/** A dense matrix, row after row. */
export interface Matrix<Data extends Float32Array | Float64Array = Float32Array> {
  readonly rows: number;
  readonly columns: number;
  readonly data: Data;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, data: new Float32Array(rows * columns) };
}

export function selectMatrixRows({ columns, data }: Matrix, rows: readonly number[]): Matrix {
  const selected = zeros(rows.length, columns);
  rows.forEach((row, index) => {
    selected.data.set(data.subarray(row * columns, (row + 1) * columns), index * columns);
  });
  return selected;
}
