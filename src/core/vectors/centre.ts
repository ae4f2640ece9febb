import { zeros, type Matrix } from '../algebra/matrix.js';

/** How many words away the surroundings have faded to 1/e. */
const REACH = 4000;
/** Imagined words with no meaning. They leave a short text most of its mean, which there is the topic itself. */
const NEUTRAL_WORDS = 500;

/** Takes from each unit what the surrounding text shares. The mean is local, so a distant edit changes nothing. */
export function centre({ rows, columns, data }: Matrix, words: Float32Array): Matrix {
  const centred = zeros(rows, columns);
  const out = centred.data;
  const fade = new Float64Array(words).map((count) => Math.exp(-count / REACH));
  const wordsAround = new Float64Array(rows);
  const sum = new Float64Array(columns);

  for (let row = 0, seen = 0; row < rows; row++) {
    wordsAround[row] = seen;
    seen = seen * fade[row] + words[row];
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      out[cell] = sum[column];
      sum[column] = sum[column] * fade[row] + data[cell];
    }
  }
  sum.fill(0);
  for (let row = rows - 1, seen = 0; row >= 0; row--) {
    seen = seen * fade[row] + words[row];
    const share = words[row] / (wordsAround[row] + seen + NEUTRAL_WORDS);
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      sum[column] = sum[column] * fade[row] + data[cell];
      out[cell] = data[cell] - (out[cell] + sum[column]) * share;
    }
  }
  return centred;
}
