import type { Span } from '../document.js';
import type { Ragged } from '../lists/ragged.js';
import { detached } from '../memory.js';
import { Role, roleOf, UNSPACED } from './characters.js';
import { cleanText } from './mask.js';

/**
 * Some units as sequences of forms. A form is a run of letters, one punctuation mark or one ideograph.
 * A book has some thirty times fewer forms than words, so all costly work is done once for each form.
 */
export interface Words {
  readonly lexicon: Lexicon;
  /** For each unit, indices into the lexicon's forms. */
  readonly sequence: Ragged;
  /** Each unit's length in words, at least 1. Scripts written without spaces count by their characters. */
  readonly lengths: Float32Array;
}

const FIRST_KANA = 0x3041;
/** Japanese is wrapped in the middle of a word. */
const WRAP_IN_KANA = /(?<=[ぁ-ヾ])[\t ]*\r?\n[\t ]*(?=[ぁ-ゖァ-ヺー])/y;

export function scanWords(masked: string, units: readonly Span[]): Words {
  return new Lexicon().scan(masked, units);
}

/** Numbers forms in the order in which it meets them. It forgets none, so each version of a text can add to it. */
export class Lexicon {
  #forms: readonly string[] = [];
  #folded: readonly string[] = [];
  /** The spellings of the forms that are not in those lists yet. */
  readonly #fresh: string[] = [];
  /** A form is known by two hashes, so that no string is made for it again. Where the first is taken, the next number serves. */
  readonly #ids = new Map<number, number>();
  readonly #secondHashes: number[] = [];
  readonly #eighths: number[] = [];
  #values = new Int32Array(0);

  get forms(): readonly string[] {
    this.#listFresh();
    return this.#forms;
  }

  /** The forms as `fold` gives them. */
  get folded(): readonly string[] {
    this.#listFresh();
    return this.#folded;
  }

  scan(masked: string, units: readonly Span[]): Words {
    const offsets = new Int32Array(units.length + 1);
    for (let unit = 0; unit < units.length; unit++) {
      const { start, end } = units[unit];
      this.#makeRoom(offsets[unit] + end - start);
      offsets[unit + 1] = this.#scanUnit(masked, start, end, offsets[unit]);
    }
    const sequence = { values: this.#values.slice(0, offsets[units.length]), offsets };
    return { lexicon: this, sequence, lengths: lengthsOf(sequence, this.#eighths) };
  }

  #makeRoom(length: number): void {
    if (length <= this.#values.length) return;
    const larger = new Int32Array(2 * length);
    larger.set(this.#values);
    this.#values = larger;
  }

  /** Writes the unit's forms from `length` on, and returns where they end. */
  #scanUnit(masked: string, start: number, end: number, length: number): number {
    const ids = this.#ids;
    const secondHashes = this.#secondHashes;
    const values = this.#values;
    for (let at = start; at < end;) {
      const first = at;
      let hash = masked.charCodeAt(at++);
      let second = hash;
      const role = roleOf(hash);
      const mayBeKana = hash >= FIRST_KANA;
      if (role === Role.space || role === Role.ignored) continue;
      for (; role === Role.letter && at < end; at++) {
        const code = masked.charCodeAt(at);
        const next = roleOf(code);
        if (next !== Role.letter && next !== Role.ignored) {
          const rest = mayBeKana ? afterWrap(masked, at) : end;
          if (rest >= end) break;
          at = rest - 1;
          continue;
        }
        hash = (Math.imul(hash, 0x01000193) + code) | 0;
        second = (Math.imul(second ^ (second >>> 15), 0x2c1b3c6d) + code) | 0;
      }
      let form: number | undefined;
      do form = ids.get((hash = (hash + 1) | 0));
      while (form !== undefined && secondHashes[form] !== second);
      if (form === undefined) {
        ids.set(hash, (form = secondHashes.push(second) - 1));
        const spelling = masked.slice(first, at);
        this.#eighths.push(eighthsIn(spelling));
        this.#fresh.push(spelling.replaceAll(' ', ''));
      }
      values[length++] = form;
    }
    return length;
  }

  /** They are cleaned as one string, which is far quicker. */
  #listFresh(): void {
    if (this.#fresh.length === 0) return;
    const forms = cleanText(detached(this.#fresh.splice(0).join(' ')).replace(/[^\S ]/g, ''));
    this.#forms = this.#forms.concat(forms.split(' '));
    this.#folded = this.#folded.concat(fold(forms).split(' '));
  }
}

/** Where a word that is wrapped at this offset goes on, or else the end of the text. */
function afterWrap(masked: string, at: number): number {
  WRAP_IN_KANA.lastIndex = at;
  return WRAP_IN_KANA.test(masked) ? WRAP_IN_KANA.lastIndex : masked.length;
}

export function fold(form: string): string {
  return form.toLowerCase().normalize();
}

export interface CountedForms {
  readonly folded: readonly string[];
  /** How often each is used, which may be never. */
  readonly counts: Int32Array;
}

/** For the parts of one text, which share a lexicon. */
export function countForms(parts: readonly Words[]): CountedForms {
  const folded = parts.at(0)?.lexicon.folded ?? [];
  const counts = new Int32Array(folded.length);
  for (const { sequence } of parts) addCounts(sequence.values, counts);
  return { folded, counts };
}

function addCounts(values: Int32Array, counts: Int32Array): void {
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
}

function lengthsOf({ values, offsets }: Ragged, eighthsOfForm: readonly number[]): Float32Array {
  const lengths = new Float32Array(offsets.length - 1);
  for (let unit = 0, at = 0; unit < lengths.length; unit++) {
    let eighths = 0;
    for (const end = offsets[unit + 1]; at < end; at++) eighths += eighthsOfForm[values[at]];
    lengths[unit] = Math.max(1, eighths / 8);
  }
  return lengths;
}

/** How many eighths of a word a form counts for. Whole numbers are quicker to add. */
function eighthsIn(spelling: string): number {
  const code = spelling.charCodeAt(0);
  if (roleOf(code) === Role.punctuation) return 0;
  if (roleOf(code) === Role.ideograph) return 5;
  return code > 0xff && UNSPACED.test(spelling[0]) ? 2 * cleanText(spelling).length : 8;
}
