import { zeros, type Matrix } from '../algebra/matrix.js';

/** How many words away the surroundings have faded to 1/e. */
const REACH = 4000;
/** Imagined words with no meaning. They leave a short text most of its mean, which there is the topic itself. */
const NEUTRAL_WORDS = 500;

/** Takes from each unit what the surrounding text shares. The mean is local, so a distant edit changes nothing. */
export function centre({ rows, columns, data }: Matrix, words: Float32Array): Matrix {
  const centred = zeros(rows, columns);
  const fade = new Float64Array(rows);
  const shares = new Float64Array(rows);
  for (let row = 0, seen = 0; row < rows; row++) {
    fade[row] = Math.exp(-words[row] / REACH);
    shares[row] = seen;
    seen = seen * fade[row] + words[row];
  }
  for (let row = rows - 1, seen = 0; row >= 0; row--) {
    seen = seen * fade[row] + words[row];
    shares[row] = words[row] / (shares[row] + seen + NEUTRAL_WORDS);
  }

  const sum = new Float64Array(columns);
  for (let row = 0; row < rows; row++) passForwards(data, centred.data, row * columns, sum, fade[row]);
  sum.fill(0);
  for (let row = rows - 1; row >= 0; row--)
    passBackwards(data, centred.data, row * columns, sum, fade[row], shares[row]);
  return centred;
}

/** Notes the fading sum of the rows before this one. */
function passForwards(
  data: Float32Array,
  out: Float32Array,
  cell: number,
  sum: Float64Array,
  fade: number,
): void {
  for (let column = 0; column < sum.length; column++, cell++) {
    out[cell] = sum[column];
    sum[column] = sum[column] * fade + data[cell];
  }
}

/** Adds the fading sum from the other side, and takes the row's share of both away from it. */
function passBackwards(
  data: Float32Array,
  out: Float32Array,
  cell: number,
  sum: Float64Array,
  fade: number,
  share: number,
): void {
  for (let column = 0; column < sum.length; column++, cell++) {
    sum[column] = sum[column] * fade + data[cell];
    out[cell] = data[cell] - (out[cell] + sum[column]) * share;
  }
}
