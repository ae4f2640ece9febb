import type { Analysis } from '../analysis/analysis.js';
import { isProse, UNTITLED } from '../document.js';
import { cleanText } from '../text/mask.js';
import { termsOfWord } from '../text/terms.js';
import { phrasesOf } from './phrases.js';

/** How many of a section's most telling sentences are searched for a phrase. */
const SENTENCES_TRIED = 3;
/** A sentence this many words into a section counts half as much as the first. */
const HALF_WEIGHT_AT = 150;
const LONGEST_SOURCE = 600;

/** Titles a section with the phrase, from its early sentences, that holds most of what sets it apart. */
export class Titles {
  readonly #analysis: Analysis;
  /** For each term, its weight in the section at hand. All zero between calls. */
  readonly #weights: Float32Array;

  constructor(analysis: Analysis) {
    this.#analysis = analysis;
    this.#weights = new Float32Array(analysis.terms.rarity.length);
  }

  /** A title for the units from `start` to `end`. It avoids the lower-case titles in `taken`. */
  choose(start: number, end: number, taken: ReadonlySet<string>): string {
    const { terms } = this.#analysis;
    const { values, offsets } = terms.sequence;
    const weights = this.#weights;
    const present: number[] = [];
    for (let at = offsets[start]; at < offsets[end]; at++) {
      if (weights[values[at]]++ === 0) present.push(values[at]);
    }
    for (const term of present) weights[term] = Math.log(0.5 + weights[term]) * terms.rarity[term];

    const weigh = (word: string): number =>
      termsOfWord(terms, word).reduce((sum, term) => sum + weights[term], 0);
    const phrases = this.#tellingSentences(start, end)
      .flatMap(({ unit, prominence }) =>
        phrasesOf(this.#textOf(unit), weigh).map(({ text, score }) => ({ text, score: score * prominence })),
      )
      .sort((a, b) => b.score - a.score);
    for (const term of present) weights[term] = 0;

    const fresh = phrases.find(({ text }) => !taken.has(text.toLowerCase()));
    return fresh?.text ?? numbered(phrases.at(0)?.text ?? UNTITLED, taken);
  }

  #tellingSentences(start: number, end: number): { unit: number; prominence: number }[] {
    const { units, wordsBefore, terms } = this.#analysis;
    const { values, offsets } = terms.sequence;
    const best: { unit: number; prominence: number; score: number }[] = [];
    for (let unit = start; unit < end; unit++) {
      let weight = 1;
      for (let at = offsets[unit]; at < offsets[unit + 1]; at++) weight += this.#weights[values[at]];
      const depth = (wordsBefore[unit] - wordsBefore[start]) / HALF_WEIGHT_AT;
      const prominence = (isProse(units[unit].block) ? 1 : 0.001) / (1 + depth);
      const score = (prominence * weight) / Math.sqrt(offsets[unit + 1] - offsets[unit] + 4);
      if (best.length === SENTENCES_TRIED && score <= best[SENTENCES_TRIED - 1].score) continue;
      best.push({ unit, prominence, score });
      best.sort((a, b) => b.score - a.score).splice(SENTENCES_TRIED);
    }
    return best;
  }

  #textOf(unit: number): string {
    const { document, units } = this.#analysis;
    return cleanText(document.masked.slice(units[unit].start, units[unit].end)).slice(0, LONGEST_SOURCE);
  }
}

function numbered(title: string, taken: ReadonlySet<string>): string {
  if (!taken.has(title.toLowerCase())) return title;
  let number = 2;
  while (taken.has(`${title} (${number})`.toLowerCase())) number++;
  return `${title} (${number})`;
}
