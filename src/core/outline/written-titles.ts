import { readsAsEnglish } from '../boundaries/language.js';
import { untilAborted, type Task } from '../task.js';
import type { Unit } from '../text/units.js';
import { scanWords } from '../text/words.js';
import type { Sentences } from '../titles/titled-text.js';
import type { Title, Titles } from '../titles/titles.js';
import { briefOf, type Brief } from '../writing/brief.js';
import type { TitleCache } from './title-cache.js';
import type { Untitled } from './title-maker.js';

/** The most processes that write at once. Each holds a copy of the model. */
export const MOST_WRITERS = 2;

/** The model's titles for the sections of one text. */
export class WrittenTitles {
  readonly #sentences: Sentences;
  readonly #quoted: Titles;
  readonly #cache: TitleCache;
  readonly #briefs = new Map<string, Brief | undefined>();
  readonly #answers = new Map<string, readonly Title[]>();

  constructor(sentences: Sentences, quoted: Titles, cache: TitleCache) {
    this.#sentences = sentences;
    this.#quoted = quoted;
    this.#cache = cache;
  }

  /** A section's titles, best first, if they have been written for this text. */
  known(section: Untitled): readonly Title[] | undefined {
    return this.#answers.get(this.#keyOf(section));
  }

  /** Those that were written for the same brief in any text. */
  recall(section: Untitled): readonly Title[] | undefined {
    if (this.#cache.isEmpty) return undefined;
    const brief = this.#briefOf(section);
    const titles = brief ? this.#cache.known(brief) : [];
    return titles && this.#keep(section, titles);
  }

  async ask(section: Untitled, task: Task): Promise<readonly Title[]> {
    await task.step('titles', 0);
    return untilAborted(this.#write(section), task.signal);
  }

  /** Writes for the sections in order. It ends after `ms`, or when all are begun, with at least one of them done. */
  async writeSome(sections: readonly Untitled[], ms: number, task: Task): Promise<void> {
    const deadline = performance.now() + ms;
    let next = 0;
    const work = async (): Promise<void> => {
      do {
        await this.#write(sections[next++]);
        await task.pause();
      } while (next < sections.length && performance.now() < deadline);
    };
    // More calls would only wait, even after their outline is outdated.
    // The slower call is left running, so that its process is not idle until the caller asks again.
    const calls = Promise.race(sections.slice(0, MOST_WRITERS).map(work));
    await untilAborted(calls, task.signal).finally(() => (next = Infinity));
  }

  /** Those that may stand. One that is also a quoted one keeps its sentence, and any other speaks for the whole section. */
  titlesOf(section: Untitled, titles: readonly string[]): Title[] {
    const [first, end] = this.#sentences.within(section);
    const quoted = [...this.#quoted.ranked(first, end, section.isPart)];
    const unit = Math.floor((first + end) / 2);
    return titles.flatMap(
      (title) =>
        quoted.find((each) => each.title === title) ??
        (this.#quoted.allows(title, first, end) ? { title, unit } : []),
    );
  }

  async #write(section: Untitled): Promise<readonly Title[]> {
    const brief = this.#briefOf(section);
    return this.#keep(section, brief ? await this.#cache.write(brief) : []);
  }

  #keep(section: Untitled, titles: readonly string[]): readonly Title[] {
    const answer = this.titlesOf(section, titles);
    this.#answers.set(this.#keyOf(section), answer);
    return answer;
  }

  #briefOf(section: Untitled): Brief | undefined {
    const key = this.#keyOf(section);
    if (!this.#briefs.has(key)) this.#briefs.set(key, this.#makeBrief(section));
    return this.#briefs.get(key);
  }

  /** There is none for a section that is called what it is, names nothing or is in another language. */
  #makeBrief(section: Untitled): Brief | undefined {
    const [first, end] = this.#sentences.within(section);
    const quoted = [...this.#quoted.ranked(first, end, section.isPart)];
    const isForModel =
      quoted.at(0)?.source !== undefined && this.#isInEnglish(this.#sentences.text.units.slice(first, end));
    return isForModel ? briefOf(this.#sentences, section, quoted) : undefined;
  }

  #isInEnglish(units: readonly Unit[]): boolean {
    return readsAsEnglish([scanWords(this.#sentences.text.document.masked, units)], units);
  }

  #keyOf(section: Untitled): string {
    return [...this.#sentences.within(section), section.isPart].join();
  }
}
