import type { Terms } from '../text/terms.js';

const PAIR_SLOTS = 1 << 14;
/** Spread is counted over this many equal stretches of a section. */
const STRETCHES = 6;

/** How much each term speaks for one section. `focus` turns to another section. */
export class Salience {
  /** Up to 1 for the section's most telling term. */
  readonly weights: Float32Array;
  readonly counts: Int32Array;
  readonly #terms: Terms;
  readonly #totals: Int32Array;
  readonly #stretches: Uint8Array;
  readonly #lastStretch: Uint8Array;
  readonly #present: Int32Array;
  readonly #pairs = new Uint8Array(PAIR_SLOTS);
  #presentCount = 0;

  constructor(terms: Terms) {
    const { length } = terms.rarity;
    this.#terms = terms;
    this.weights = new Float32Array(length);
    this.counts = new Int32Array(length);
    this.#totals = new Int32Array(length);
    this.#stretches = new Uint8Array(length);
    this.#lastStretch = new Uint8Array(length);
    this.#present = new Int32Array(length);
    const { values } = terms.sequence;
    for (let at = 0; at < values.length; at++) this.#totals[values[at]]++;
  }

  focus(start: number, end: number): void {
    const { weights, counts } = this;
    const present = this.#present;
    for (let index = 0; index < this.#presentCount; index++)
      weights[present[index]] = counts[present[index]] = 0;
    this.#count(this.#terms.sequence.offsets[start], this.#terms.sequence.offsets[end]);

    const { rarity } = this.#terms;
    let most = 0;
    for (let index = 0; index < this.#presentCount; index++) {
      const term = present[index];
      weights[term] = (Math.sqrt(Math.sqrt(counts[term]) * this.#stretches[term]) - 0.6) * rarity[term];
      most = Math.max(most, weights[term]);
    }
    for (let index = 0; index < this.#presentCount; index++) weights[present[index]] /= most;
  }

  /** The share of the term's uses in the whole text that fall in the section. */
  concentration(term: number): number {
    return this.counts[term] / (this.#totals[term] + 1);
  }

  /** Whether the section has these two terms in a row more than once. Pairs are hashed, so it may err. */
  recurs(first: number, second: number): boolean {
    return this.#pairs[slotOf(first, second)] > 1;
  }

  /** How densely a unit holds the telling terms. */
  ofUnit(unit: number): number {
    const { values, offsets } = this.#terms.sequence;
    const { weights } = this;
    let sum = 0;
    for (let at = offsets[unit]; at < offsets[unit + 1]; at++)
      sum += weights[values[at]] * weights[values[at]];
    return sum / Math.sqrt(offsets[unit + 1] - offsets[unit] + 6);
  }

  #count(from: number, to: number): void {
    const { values } = this.#terms.sequence;
    const { counts } = this;
    const stretches = this.#stretches;
    const lastStretch = this.#lastStretch;
    const pairs = this.#pairs.fill(0);
    // More pairs than this would fill the table, and all would seem to recur.
    const lastPair = from + PAIR_SLOTS / 8;
    const scale = STRETCHES / (to - from);
    let found = 0;
    for (let at = from; at < to; at++) {
      const term = values[at];
      const stretch = ((at - from) * scale) | 0;
      if (counts[term]++ === 0) {
        this.#present[found++] = term;
        stretches[term] = 1;
      } else if (lastStretch[term] !== stretch) stretches[term]++;
      lastStretch[term] = stretch;
      if (at > from && at < lastPair) {
        const slot = slotOf(values[at - 1], term);
        if (pairs[slot] < 2) pairs[slot]++;
      }
    }
    this.#presentCount = found;
  }
}

function slotOf(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x01000193) + second, 0x9e3779b1) >>> Math.clz32(PAIR_SLOTS - 1);
}
