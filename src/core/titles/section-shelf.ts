import { countUpTo } from '../lists/sorted.js';
import { Memory, type Shelf } from '../memory.js';
import type { Terms } from '../text/terms.js';
import type { Stretch } from '../text/stretches.js';
import { extendHash } from '../lists/hash.js';
import type { TitledText } from './titled-text.js';

/** Its first unit, the one after its last, and whether it is taken as a group of sections. */
type Section = readonly [start: number, end: number, isPart?: boolean];

const MOST_SECTIONS = 30_000;

/**
 * What was worked out from each section's text and from how often the whole text uses its terms. It outlasts a new
 * penalty, a correction, and an edit that changes neither.
 */
export class SectionShelf<Value> {
  readonly #shelf: Shelf<string, Value>;
  readonly #stretches: readonly Stretch[];
  readonly #firsts: readonly number[];
  readonly #usesBefore: Int32Array;

  constructor(text: TitledText, stage: string, ...conditions: readonly unknown[]) {
    const { units, terms, memory = new Memory(), stretches } = text;
    this.#shelf = memory.shelf(stage, terms.stopWords, ...conditions);
    this.#stretches = stretches ?? [{ first: 0, end: units.length, key: 0 }];
    this.#firsts = this.#stretches.map(({ first }) => first);
    this.#usesBefore = memory.one('uses', [terms], () => hashUses(terms));
  }

  /** `make` is given what is known of the section, and may return it. */
  update(section: Section, make: (known: Value | undefined) => Value): Value {
    const key = this.#keyOf(section);
    const value = make(this.#shelf.find(key));
    return this.#shelf.size < MOST_SECTIONS ? this.#shelf.keep(key, value) : value;
  }

  #keyOf([start, end, isPart]: Section): string {
    let at = countUpTo(this.#firsts, start) - 1;
    const uses = (this.#usesBefore[end] - this.#usesBefore[start]) | 0;
    let key = `${start - this.#firsts[at]} ${end - start} ${uses} ${isPart}`;
    for (; this.#firsts[at] < end; at++) key += ` ${this.#stretches[at].key}`;
    return key;
  }
}

/** A running sum of each unit's hash of its terms, with their rarities and totals. */
function hashUses({ sequence: { values, offsets }, rarity, totals }: Terms): Int32Array {
  const bitsOfRarity = new Int32Array(rarity.buffer);
  const ofTerm = totals.map((total, term) =>
    extendHash(extendHash(extendHash(0, term), bitsOfRarity[term]), total),
  );
  const before = new Int32Array(offsets.length);
  for (let unit = 1, at = 0; unit < offsets.length; unit++) {
    let hash = 0;
    for (const end = offsets[unit]; at < end; at++) hash = extendHash(hash, ofTerm[values[at]]);
    before[unit] = before[unit - 1] + (hash ^ (hash >>> 15));
  }
  return before;
}
