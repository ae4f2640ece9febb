import { SeamsError } from '../errors.js';
import type { Ragged } from '../text/ragged.js';
import { zeros, type Matrix } from './matrix.js';

const DIMENSIONS = 128;

/** A vector for each token, distilled from MiniLM. The leading dimensions carry the most meaning. */
export class TokenTable {
  readonly #scales: Float32Array;
  readonly #quantised: Int8Array;

  /** `bytes` holds a float32 scale for each token, then its int8 values. */
  constructor(bytes: Uint8Array, tokenCount: number) {
    if (bytes.length !== tokenCount * (Float32Array.BYTES_PER_ELEMENT + DIMENSIONS)) {
      throw new SeamsError('resource', 'The bundled token vectors are damaged. Install Seams again.');
    }
    this.#scales = new Float32Array(bytes.buffer, bytes.byteOffset, tokenCount);
    this.#quantised = new Int8Array(
      bytes.buffer,
      bytes.byteOffset + this.#scales.byteLength,
      tokenCount * DIMENSIONS,
    );
  }

  /** For each unit, the sum of its tokens' vectors in the first `dimensions` dimensions, a multiple of four. */
  sum({ values, offsets }: Ragged, dimensions = DIMENSIONS): Matrix {
    const sums = zeros(offsets.length - 1, dimensions);
    const scales = this.#scales;
    const quantised = this.#quantised;
    for (let unit = 0; unit < sums.rows; unit++) {
      // Four running totals stay in registers, where adding each token into the row would go through memory.
      for (let column = 0; column < dimensions; column += 4) {
        let a = 0,
          b = 0,
          c = 0,
          d = 0;
        for (let at = offsets[unit], end = offsets[unit + 1]; at < end; at++) {
          const scale = scales[values[at]];
          const cell = values[at] * DIMENSIONS + column;
          a += scale * quantised[cell];
          b += scale * quantised[cell + 1];
          c += scale * quantised[cell + 2];
          d += scale * quantised[cell + 3];
        }
        const cell = unit * dimensions + column;
        sums.data[cell] = a;
        sums.data[cell + 1] = b;
        sums.data[cell + 2] = c;
        sums.data[cell + 3] = d;
      }
    }
    return sums;
  }
}
