import { isProse, UNTITLED } from '../document.js';
import { Best } from '../lists/best.js';
import { detached } from '../memory.js';
import { cleanText } from '../text/mask.js';
import type { Terms } from '../text/terms.js';
import { scoreOf } from './features.js';
import { roleOf } from './roles.js';
import { PhraseSearch, type Phrase } from './search.js';
import { SectionShelf } from './section-shelf.js';
import type { TitledText } from './titled-text.js';
import weights from './weights.json' with { type: 'json' };
import { excerpt, titleFrom, type TakenTitles } from './wording.js';
import { workTitle } from './work-title.js';

export interface Title {
  readonly title: string;
  readonly source?: string;
  /** The unit that it is quoted from. */
  readonly unit?: number;
}

/** Its `unit` counts from the section's first, and its span from that unit's start, so an edit elsewhere moves neither. */
interface Candidate extends Phrase {
  readonly score: number;
  /** Made when the candidate is first considered. */
  worded: Title | undefined;
}

interface Shortlist {
  readonly candidates: readonly Candidate[];
  /** Where it may depend on terms from outside its section, it holds for one version of the text only. */
  readonly onlyFor: Terms | undefined;
}

/** Enough to get past the titles of a parent and of siblings, and to offer the user a choice. */
const SHORTLIST = 12;
const LONGEST_SOURCE = 200;

/** Titles the sections of one text. A section is a range of its units, and a part is a group of sections. */
export class Titles {
  readonly #text: TitledText;
  readonly #search: PhraseSearch;
  readonly #shortlists: SectionShelf<Shortlist>;

  constructor(text: TitledText) {
    this.#text = text;
    this.#search = new PhraseSearch(text);
    this.#shortlists = new SectionShelf(text, 'titles', ...this.#search.conditions);
  }

  /** The best title that is not taken. A section that has nothing else to say repeats one. */
  choose(start: number, end: number, taken: TakenTitles, isPart = false): Title {
    let best: Title | undefined;
    for (const each of this.ranked(start, end, isPart)) {
      if (taken.claim(each.title)) return each;
      best ??= each;
    }
    best ??= { title: this.#holdsOnlyCode(start, end) ? 'Code' : UNTITLED };
    taken.add(best.title);
    return best;
  }

  /** The section's best titles, in order. One that is said twice may be listed twice. */
  *ranked(start: number, end: number, isPart = false): Generator<Title, void> {
    const given = workTitle(this.#text, start, end) ?? (isPart ? undefined : roleOf(this.#text, start, end));
    if (given !== undefined) yield { title: given };
    const { terms } = this.#text;
    const { candidates } = this.#shortlists.update([start, end, isPart], (known) =>
      known && (known.onlyFor ?? terms) === terms ? known : this.#shortlist(start, end, isPart),
    );
    for (const candidate of candidates) {
      const unit = start + candidate.unit;
      const { title, source } = (candidate.worded ??= this.#word(candidate, unit));
      yield { title, source, unit };
    }
  }

  /** Whether a title that is no quotation keeps the rules that the section's quoted ones keep. */
  allows(title: string, start: number, end: number): boolean {
    return this.#search.allows(title, start, end);
  }

  #shortlist(start: number, end: number, isPart: boolean): Shortlist {
    const best = new Best<Candidate>(SHORTLIST);
    const mayBorrowTerms = this.#search.visit(start, end, isPart, (features, kind, phrase) => {
      const score = scoreOf(features, weights[kind]);
      if (best.admits(score)) best.add(this.#candidate(phrase(), score, start));
    });
    return { candidates: best.items, onlyFor: mayBorrowTerms ? this.#text.terms : undefined };
  }

  #candidate({ start, end, unit, shape, gerund }: Phrase, score: number, first: number): Candidate {
    const origin = this.#text.units[unit].start;
    return {
      start: start - origin,
      end: end - origin,
      unit: unit - first,
      shape,
      gerund,
      score,
      worded: undefined,
    };
  }

  #word(candidate: Candidate, unit: number): Title {
    const { start, end } = this.#text.units[unit];
    const sentence = detached(this.#text.document.masked.slice(start, end));
    const quoted = cleanText(sentence.slice(candidate.start, candidate.end));
    return {
      title: titleFrom(quoted, candidate.gerund),
      source: excerpt(cleanText(sentence), quoted, LONGEST_SOURCE),
    };
  }

  #holdsOnlyCode(start: number, end: number): boolean {
    const blocks = this.#text.units.slice(start, end).map(({ block }) => block);
    return blocks.some(({ kind }) => kind === 'code') && !blocks.some(isProse);
  }
}
