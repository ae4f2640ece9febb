import { LRUCache } from 'lru-cache';
import { isProse, UNTITLED, type Span } from '../document.js';
import { cleanText } from '../text/mask.js';
import { PhraseSearch, type TitledText } from './search.js';
import { weightsFor } from './weights.js';
import { capitalise, shorten, type TakenTitles } from './wording.js';
import { workTitle } from './work-title.js';

export interface Title {
  readonly title: string;
  readonly source?: string;
}

interface Candidate extends Span {
  readonly unit: number;
  readonly score: number;
  /** Made when the candidate is first considered. */
  worded?: Title;
}

/** Enough to get past the titles of a parent and of siblings. */
const SHORTLIST = 6;
const REMEMBERED_SECTIONS = 30_000;
const LONGEST = { source: 200, opening: 48 };

/** Titles the sections of one text. */
export class Titles {
  readonly #text: TitledText;
  readonly #search: PhraseSearch;
  readonly #weights: Float64Array;
  /** A shortlist depends on its range alone, so remembering it changes no result. */
  readonly #shortlists = new LRUCache<number, Candidate[]>({
    maxSize: REMEMBERED_SECTIONS,
    sizeCalculation: () => 1,
  });

  constructor(text: TitledText) {
    this.#text = text;
    this.#search = new PhraseSearch(text);
    this.#weights = weightsFor(this.#search.isNarrative);
  }

  /** A title for the units from `start` to `end` that is not yet taken. A part is a group of sections. */
  choose(start: number, end: number, taken: TakenTitles, isPart = false): Title {
    const own = start === 0 ? workTitle(this.#text, end) : undefined;
    if (own !== undefined && !taken.has(own)) return { title: own };

    const shortlist = this.#shortlist(start, end, isPart);
    for (const candidate of shortlist) {
      candidate.worded ??= this.#word(candidate);
      if (!taken.has(candidate.worded.title)) return candidate.worded;
    }
    const fallback = shortlist.at(0)?.worded ?? this.#opening(start, end);
    return { ...fallback, title: taken.numbered(fallback.title) };
  }

  #shortlist(start: number, end: number, isPart: boolean): Candidate[] {
    const key = (start * (this.#text.units.length + 1) + end) * 2 + Number(isPart);
    const known = this.#shortlists.get(key);
    if (known) return known;

    const weights = this.#weights;
    const best: Candidate[] = [];
    this.#search.visit(start, end, isPart, (features, unit, from, to) => {
      let score = 0;
      for (let index = 0; index < weights.length; index++) score += weights[index] * features[index];
      if (best.length === SHORTLIST && score <= best[SHORTLIST - 1].score) return;
      let rank = Math.min(best.length, SHORTLIST - 1);
      for (; rank > 0 && best[rank - 1].score < score; rank--) best[rank] = best[rank - 1];
      best[rank] = { start: from, end: to, unit, score, worded: undefined };
    });
    this.#shortlists.set(key, best);
    return best;
  }

  #word({ start, end, unit }: Candidate): Title {
    const { masked } = this.#text.document;
    const sentence = this.#text.units[unit];
    // The source must show the title, even where that comes late in a long sentence.
    const isLate = end - sentence.start > LONGEST.source;
    const lead = isLate ? masked.indexOf(' ', end - LONGEST.source / 2) : sentence.start;
    const from = lead < 0 ? start : Math.min(lead, start);
    const source = cleanText(masked.slice(from, Math.min(sentence.end, end + 2 * LONGEST.source)));
    return {
      title: capitalise(cleanText(masked.slice(start, end))),
      source: shorten(isLate ? `…${source}` : source, LONGEST.source + 1),
    };
  }

  /** A section without a phrase, such as "Yes. Thank you.", is known by its first words. */
  #opening(start: number, end: number): Title {
    const { document, units } = this.#text;
    const candidates = units.slice(start, end);
    for (const unit of [...candidates.filter(({ block }) => isProse(block)), ...candidates]) {
      const text = cleanText(document.masked.slice(unit.start, unit.end));
      const letter = text.search(/\p{L}/u);
      if (letter < 0) continue;
      const title = shorten(text.slice(letter), LONGEST.opening).replace(/[\s.,;:。]+$/, '');
      return { title: capitalise(title), source: shorten(text, LONGEST.source) };
    }
    return { title: UNTITLED };
  }
}
