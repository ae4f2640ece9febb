import type { Analysis } from '../analysis/analysis.js';
import { isProse, type Span } from '../document.js';
import { offerPhrases } from './candidates.js';
import { FEATURES, measure, type Place } from './features.js';
import { Salience } from './salience.js';
import { Sentence } from './sentence.js';
import { Tag } from './tags.js';
import { Cue, Vocabulary } from './vocabulary.js';

/** As much of an analysis as titles read. Its units are sentences or lines. */
export type TitledText = Pick<Analysis, 'document' | 'units' | 'terms' | 'wordsBefore'>;

/** Takes a candidate's features, which the next call overwrites, its unit and its offsets. */
export type Visit = (features: Float64Array, unit: number, start: number, end: number) => void;

/** Speech takes longer to come to the point. */
const OPENING_WORDS = { written: 45, spoken: 130 };
const TELLING_SENTENCES = { section: 2, part: 8 };
const LONGEST_TITLE = 72;
const SAMPLED_SENTENCES = 150;
/** The share of "he", "she", "I" and their forms among the tokens of a story. Biographies stay below it. */
const PERSONAL_SHARE = 0.04;

/** Finds a section's candidate titles in its opening and in its most telling sentences. */
export class PhraseSearch {
  readonly isNarrative: boolean;
  readonly #text: TitledText;
  readonly #salience: Salience;
  readonly #sentence: Sentence;
  readonly #row = new Float64Array(FEATURES.length);

  constructor(text: TitledText) {
    const { masked } = text.document;
    this.#text = text;
    this.#salience = new Salience(text.terms);
    this.#sentence = new Sentence(masked, new Vocabulary(masked, text.terms));
    this.isNarrative = this.#tellsStory(text.units);
  }

  /** A part's title speaks for all its sections, so its opening counts for no more than the rest. */
  visit(start: number, end: number, isPart: boolean, visit: Visit): void {
    const { units, wordsBefore } = this.#text;
    const sentence = this.#sentence;
    const place: Place = { isFirst: false, earliness: 0, isSpeech: false };
    let unit = start;
    const offer = (first: number, last: number, shape: number): void => {
      const to = sentence.ends[last - 1];
      if (this.#lengthOf(first, last) > LONGEST_TITLE) return;
      measure(this.#row, sentence, first, last, shape, place, this.#salience);
      const hasArticle =
        this.isNarrative &&
        sentence.tagBefore(first) === Tag.determiner &&
        /^(?:the|an?)$/i.test(sentence.words[first - 1].text);
      visit(this.#row, unit, sentence.starts[hasArticle ? first - 1 : first], to);
    };

    this.#salience.focus(start, end);
    const chosen = this.#sentencesOf(start, end, isPart);
    for (unit of chosen) {
      place.isSpeech = units[unit].block.kind === 'speech';
      place.isFirst = !isPart && unit === chosen[0];
      const depth = wordsBefore[unit] - wordsBefore[chosen[0]];
      place.earliness = isPart ? 0 : 1 / (1 + depth / (place.isSpeech ? 80 : 40));
      sentence.read(units[unit]);
      offerPhrases(sentence, this.isNarrative && !isPart, offer);
    }
  }

  #lengthOf(first: number, end: number): number {
    let length = 0;
    for (let at = first; at < end; at++) length += this.#sentence.words[at].text.length + 1;
    return length;
  }

  /** Code and tables are read only where a section has no prose. */
  #sentencesOf(start: number, end: number, isPart: boolean): number[] {
    const { units, wordsBefore } = this.#text;
    let unit = start;
    while (unit < end && !isProse(units[unit].block)) unit++;
    if (unit === end) return [start];

    const opening: number[] = [];
    const reach = isPart ? 0 : OPENING_WORDS[units[unit].block.kind === 'speech' ? 'spoken' : 'written'];
    for (const limit = wordsBefore[unit] + reach; unit < end && wordsBefore[unit] < limit; unit++) {
      if (isProse(units[unit].block)) opening.push(unit);
    }

    const wanted = TELLING_SENTENCES[isPart ? 'part' : 'section'];
    const telling: number[] = [];
    const scores: number[] = [];
    for (; unit < end; unit++) {
      const score = this.#salience.ofUnit(unit);
      if ((telling.length === wanted && score <= scores[wanted - 1]) || !isProse(units[unit].block)) continue;
      let rank = Math.min(telling.length, wanted - 1);
      for (; rank > 0 && scores[rank - 1] < score; rank--) {
        scores[rank] = scores[rank - 1];
        telling[rank] = telling[rank - 1];
      }
      scores[rank] = score;
      telling[rank] = unit;
    }
    return opening.concat(telling);
  }

  #tellsStory(units: readonly Span[]): boolean {
    const sentence = this.#sentence;
    const counts = new Int32Array(Object.keys(Cue).length);
    let tokens = 0;
    for (let unit = 0; unit < units.length; unit += Math.ceil(units.length / SAMPLED_SENTENCES)) {
      sentence.read(units[unit]);
      tokens += sentence.length;
      for (let at = 0; at < sentence.length; at++) counts[sentence.words[at].cue]++;
    }
    return counts[Cue.personal] > PERSONAL_SHARE * tokens && counts[Cue.past] > 1.5 * counts[Cue.present];
  }
}
