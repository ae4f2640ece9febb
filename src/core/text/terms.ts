import { idIn } from '../lists/groups.js';
import { RaggedBuilder, type Ragged } from '../lists/ragged.js';
import { Role, roleOf } from './characters.js';
import { stopWordsFor } from './stop-words.js';
import type { Words } from './words.js';

/** The content words of each unit, stemmed. In Chinese and Japanese, each pair of ideographs is a term. */
export interface Terms {
  /** For each unit, term ids in order of appearance. */
  readonly sequence: Ragged;
  readonly ids: ReadonlyMap<string, number>;
  readonly stopWords: ReadonlySet<string>;
  /** For each term, the log of how rare it is among the units. */
  readonly rarity: Float32Array;
}

const NO_TERM = -1;
const STEM_LENGTH = 6;

export function findTerms({ forms, sequence: { values, offsets } }: Words): Terms {
  const counts = new Int32Array(forms.length);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  const folded = forms.map(fold);
  const stopWords = stopWordsFor(folded, counts);

  const ids = new Map<string, number>();

  const termOfForm = Int32Array.from(folded, (form) => {
    const term = stem(form, stopWords);
    return term === undefined ? NO_TERM : idIn(ids, term);
  });
  const isIdeograph = Uint8Array.from(forms, (form) => Number(roleOf(form.charCodeAt(0)) === Role.ideograph));

  const builder = new RaggedBuilder();
  for (let unit = 0; unit + 1 < offsets.length; unit++) {
    for (let at = offsets[unit]; at < offsets[unit + 1]; at++) {
      const form = values[at];
      if (termOfForm[form] !== NO_TERM) builder.push(termOfForm[form]);
      else if (isIdeograph[form] && at > offsets[unit] && isIdeograph[values[at - 1]]) {
        builder.push(idIn(ids, forms[values[at - 1]] + forms[form]));
      }
    }
    builder.endRow();
  }
  const sequence = builder.build();
  return { sequence, ids, stopWords, rarity: rarityOf(sequence, ids.size) };
}

/** The ids of the known terms in one word, which may come from outside the document. */
export function termsOfWord({ ids, stopWords }: Terms, word: string): number[] {
  const folded = fold(word);
  if (stopWords.has(folded)) return [];
  if (/^[a-z]+$/.test(folded)) return idsOf([stem(folded, stopWords)], ids);
  const terms =
    roleOf(word.charCodeAt(0)) === Role.ideograph
      ? Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2))
      : folded.split(/[^\p{L}\p{M}\p{N}]+/u).map((part) => stem(part, stopWords));
  return idsOf(terms, ids);
}

function idsOf(terms: readonly (string | undefined)[], ids: Terms['ids']): number[] {
  return terms.map((term) => ids.get(term ?? '')).filter((id) => id !== undefined);
}

export function fold(form: string): string {
  return form.toLowerCase().normalize();
}

/** A prefix is a fair stem in most languages that inflect at the end of a word. */
export function stem(folded: string, stopWords: ReadonlySet<string>): string | undefined {
  // Hiragana spells Japanese grammar, and clings to the content words around it.
  const word = folded.charCodeAt(0) < 0x3040 ? folded : folded.replace(/[\u3040-\u309f]/g, '');
  if (word.length < 2 || stopWords.has(word)) return undefined;
  return (word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word).slice(0, STEM_LENGTH);
}

function rarityOf({ values, offsets }: Ragged, termCount: number): Float32Array {
  const unitCount = offsets.length - 1;
  const unitsWith = new Float32Array(termCount);
  const lastUnit = new Int32Array(termCount).fill(-1);
  for (let unit = 0; unit < unitCount; unit++) {
    for (let at = offsets[unit]; at < offsets[unit + 1]; at++) {
      if (lastUnit[values[at]] !== unit) unitsWith[values[at]]++;
      lastUnit[values[at]] = unit;
    }
  }
  return unitsWith.map((count) => Math.log((unitCount + 1) / count));
}
