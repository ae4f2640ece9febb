import type { Span } from '../document.js';
import { RaggedBuilder, type Ragged } from '../lists/ragged.js';
import { Role, roleOf, UNSPACED } from './characters.js';
import { cleanText } from './mask.js';

/**
 * The units as sequences of forms. A form is a run of letters, one punctuation mark or one ideograph.
 * A book has some thirty times fewer forms than words, so all costly work is done once for each form.
 */
export interface Words {
  readonly forms: readonly string[];
  /** For each unit, indices into `forms`. */
  readonly sequence: Ragged;
}

export function scanWords(masked: string, units: readonly Span[]): Words {
  const table = new FormTable(masked);
  const sequence = new RaggedBuilder();
  units.forEach(({ start, end }) => {
    for (let at = start; at < end;) {
      const first = at;
      let hash = masked.charCodeAt(at++);
      const role = roleOf(hash);
      if (role === Role.space || role === Role.ignored) continue;
      while (role === Role.letter && at < end) {
        const code = masked.charCodeAt(at);
        const next = roleOf(code);
        if (next !== Role.letter && next !== Role.ignored) break;
        hash = extendHash(hash, code);
        at++;
      }
      sequence.push(table.intern(first, at, hash));
    }
    sequence.endRow();
  });
  return { forms: table.forms, sequence: sequence.build() };
}

/** The length of each unit in words, at least 1. Scripts written without spaces count by their characters. */
export function countWords({ forms, sequence: { values, offsets } }: Words): Float32Array {
  const worth = Float32Array.from(forms, wordsIn);
  return new Float32Array(offsets.length - 1).map((_, unit) => {
    let words = 0;
    for (let at = offsets[unit]; at < offsets[unit + 1]; at++) words += worth[values[at]];
    return Math.max(1, words);
  });
}

function wordsIn(form: string): number {
  const code = form.charCodeAt(0);
  if (roleOf(code) === Role.punctuation) return 0;
  if (roleOf(code) === Role.ideograph) return 0.625;
  return UNSPACED.test(form.charAt(0)) ? form.length / 4 : 1;
}

/** A form's hash starts as its first code unit, and takes in each further one through this. */
export function extendHash(hash: number, code: number): number {
  return (Math.imul(hash ^ code, 0x01000193) + 1) | 0;
}

/** An open-addressed hash table over spans of the text. Unlike a Map, it makes no string for a known form. */
export class FormTable {
  readonly forms: string[] = [];
  readonly #text: string;
  readonly #spellings: string[] = [];
  readonly #hashes: number[] = [];
  #slots = new Int32Array(1024).fill(-1);

  constructor(text: string) {
    this.#text = text;
  }

  intern(start: number, end: number, hash: number): number {
    const slots = this.#slots;
    let slot = this.#home(hash);
    for (let form = slots[slot]; form >= 0; form = slots[slot]) {
      if (this.#hashes[form] === hash && this.#spells(form, start, end)) return form;
      slot = (slot + 1) & (slots.length - 1);
    }
    const spelling = this.#text.slice(start, end);
    slots[slot] = this.forms.length;
    this.#spellings.push(spelling);
    this.#hashes.push(hash);
    this.forms.push(/^[!-~]+$/.test(spelling) ? spelling : cleanText(spelling));
    if (this.forms.length * 2 > slots.length) this.#grow();
    return this.forms.length - 1;
  }

  #spells(form: number, start: number, end: number): boolean {
    const spelling = this.#spellings[form];
    if (spelling.length !== end - start) return false;
    for (let at = 0; at < spelling.length; at++) {
      if (spelling.charCodeAt(at) !== this.#text.charCodeAt(start + at)) return false;
    }
    return true;
  }

  #home(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> Math.clz32(this.#slots.length - 1);
  }

  #grow(): void {
    const slots = (this.#slots = new Int32Array(this.#slots.length * 4).fill(-1));
    this.#hashes.forEach((hash, form) => {
      let slot = this.#home(hash);
      while (slots[slot] >= 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = form;
    });
  }
}
