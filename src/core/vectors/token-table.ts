import { zeros, type Matrix } from '../algebra/matrix.js';
import { SeamsError } from '../errors.js';
import type { Ragged } from '../lists/ragged.js';

const DIMENSIONS = 128;

/** A vector for each token, distilled from MiniLM. The leading dimensions carry the most meaning. */
export class TokenTable {
  readonly #scales: Float32Array;
  readonly #packed: Int32Array;

  /** `bytes` holds a float32 scale for each token, then its int8 values. */
  constructor(bytes: Uint8Array, tokenCount: number) {
    if (bytes.length !== tokenCount * (Float32Array.BYTES_PER_ELEMENT + DIMENSIONS)) {
      throw new SeamsError('resource', 'The bundled token vectors are damaged. Install Seams again.');
    }
    this.#scales = new Float32Array(bytes.buffer, bytes.byteOffset, tokenCount);
    this.#packed = new Int32Array(
      bytes.buffer,
      bytes.byteOffset + this.#scales.byteLength,
      (tokenCount * DIMENSIONS) / 4,
    );
  }

  /** For each unit, the sum of its tokens' vectors in the first `dimensions` dimensions, a multiple of eight. */
  sum(tokens: Ragged, dimensions = DIMENSIONS): Matrix {
    const sums = zeros(tokens.offsets.length - 1, dimensions);
    for (let unit = 0; unit < sums.rows; unit++) this.#sumUnit(tokens, unit, sums);
    return sums;
  }

  // prettier-ignore
  #sumUnit({ values, offsets }: Ragged, unit: number, { columns, data }: Matrix): void {
    const scales = this.#scales, packed = this.#packed, end = offsets[unit + 1];
    // Eight running totals stay in registers, and each read brings four int8 values.
    for (let column = 0; column < columns; column += 8) {
      let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
      for (let at = offsets[unit]; at < end; at++) {
        const scale = scales[values[at]], cell = (values[at] * DIMENSIONS + column) >> 2;
        const low = packed[cell], high = packed[cell + 1];
        s0 += scale * ((low << 24) >> 24); s1 += scale * ((low << 16) >> 24);
        s2 += scale * ((low << 8) >> 24); s3 += scale * (low >> 24);
        s4 += scale * ((high << 24) >> 24); s5 += scale * ((high << 16) >> 24);
        s6 += scale * ((high << 8) >> 24); s7 += scale * (high >> 24);
      }
      const cell = unit * columns + column;
      data[cell] = s0; data[cell + 1] = s1; data[cell + 2] = s2; data[cell + 3] = s3;
      data[cell + 4] = s4; data[cell + 5] = s5; data[cell + 6] = s6; data[cell + 7] = s7;
    }
  }
}
