import type { Span } from '../document.js';
import { Role, roleOf } from '../text/characters.js';
import { isNoun, Tag } from './tags.js';
import { Cue, type Vocabulary, type Word } from './vocabulary.js';

/** The rest of a longer sentence is not searched for a title. */
const MOST_TOKENS = 60;
const MOST_UNSPACED_CHARACTERS = 150;
const JOINERS = new Set(Array.from("-'’._/:&‑", (mark) => mark.charCodeAt(0)));
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;

let unicodeWords: Intl.Segmenter | undefined;

/** A sentence as tagged words and marks. One instance is filled again for each sentence. */
export class Sentence {
  length = 0;
  isQuestion = false;
  /** The first word that announces a topic, or `Infinity`. */
  announcedAt = Infinity;
  readonly words: Word[] = [];
  readonly starts = new Int32Array(MOST_TOKENS);
  readonly ends = new Int32Array(MOST_TOKENS);
  /** Marks follow the last word, so that looking ahead needs no check. */
  readonly tags = new Uint8Array(MOST_TOKENS + 3);
  readonly #masked: string;
  readonly #vocabulary: Vocabulary;
  readonly #mayBeUnspaced: boolean;

  constructor(masked: string, vocabulary: Vocabulary) {
    this.#masked = masked;
    this.#vocabulary = vocabulary;
    this.#mayBeUnspaced = UNSPACED_SCRIPT.test(masked);
  }

  read({ start, end }: Span): void {
    this.length = 0;
    this.announcedAt = Infinity;
    const opening =
      this.#mayBeUnspaced && this.#masked.slice(start, Math.min(end, start + MOST_UNSPACED_CHARACTERS));
    if (opening && UNSPACED_SCRIPT.test(opening)) this.#scanUnspaced(opening, start);
    else this.#scan(start, end);
    const { length, tags, words } = this;
    tags.fill(Tag.mark, length, length + 3);
    this.isQuestion = length > 1 && (isQuestionMark(words[length - 1]) || isQuestionMark(words[length - 2]));
    for (let at = 0; at < length; at++) tags[at] = this.#inContext(at);
  }

  tagBefore(at: number): number {
    return at > 0 ? this.tags[at - 1] : Tag.mark;
  }

  /** Unlike a form, a word here may hold marks: "package.json", "don't", "well-known". */
  #scan(start: number, end: number): void {
    const masked = this.#masked;
    const { elides } = this.#vocabulary.grammar;
    for (let at = start; at < end && this.length < MOST_TOKENS;) {
      const first = at;
      let hash = masked.charCodeAt(at++);
      const role = roleOf(hash);
      if (role === Role.space || role === Role.ignored) continue;
      while (role === Role.letter && at < end) {
        const code = masked.charCodeAt(at);
        const next = roleOf(code);
        if (next === Role.space) break;
        if (next === Role.punctuation && !this.#joins(at, end)) break;
        hash = Math.imul(hash ^ code, 0x01000193) + 1;
        at++;
        if (elides && (code === 0x27 || code === 0x2019)) break;
      }
      this.#push(first, at, hash);
    }
  }

  #joins(mark: number, end: number): boolean {
    if (!JOINERS.has(this.#masked.charCodeAt(mark))) return false;
    let next = mark + 1;
    while (next < end && roleOf(this.#masked.charCodeAt(next)) === Role.ignored) next++;
    return next < end && roleOf(this.#masked.charCodeAt(next)) === Role.letter;
  }

  #scanUnspaced(text: string, offset: number): void {
    unicodeWords ??= new Intl.Segmenter('und', { granularity: 'word' });
    for (const { segment, index } of unicodeWords.segment(text)) {
      if (this.length === MOST_TOKENS) return;
      let hash = segment.charCodeAt(0);
      if (roleOf(hash) === Role.space || roleOf(hash) === Role.ignored) continue;
      for (let at = 1; at < segment.length; at++)
        hash = Math.imul(hash ^ segment.charCodeAt(at), 0x01000193) + 1;
      this.#push(offset + index, offset + index + segment.length, hash);
    }
  }

  #push(start: number, end: number, hash: number): void {
    const word = this.#vocabulary.wordAt(start, end, hash);
    const at = this.length++;
    this.words[at] = word;
    this.tags[at] = word.tag;
    this.starts[at] = start;
    this.ends[at] = end;
    if (word.cue === Cue.announces && at < this.announcedAt) this.announcedAt = at;
  }

  /** The words before `at` are settled already. */
  #inContext(at: number): number {
    const { tags, words } = this;
    const word = words[at];
    const tag = tags[at];
    if (word.term < 0 && tag < Tag.nounOrVerb) return tag;
    const before = this.tagBefore(at);
    const after = tags[at + 1];
    if (word.isCapitalised && !this.#vocabulary.grammar.capitalisesNouns) {
      if (before !== Tag.mark) return tag === Tag.adjective ? tag : Tag.name;
      if (tag === Tag.noun) return tag;
    }
    const isModified = before === Tag.determiner || before === Tag.adjective;
    const takesObject =
      after === Tag.determiner || (after === Tag.pronoun && words[at + 1].cue !== Cue.points);
    if (tag === Tag.verb || tag === Tag.gerund) {
      return isModified && (isNoun(after) || after >= Tag.nounOrVerb) ? Tag.adjective : tag;
    }
    const lead = before === Tag.adverb ? this.tagBefore(at - 1) : before;
    const isLed = lead === Tag.pronoun || lead === Tag.modal;
    if (tag === Tag.noun) return isLed && takesObject ? Tag.verb : tag;
    if (tag < Tag.nounOrVerb) return tag;

    if (isModified) return Tag.noun;
    const leansToVerb = tag === Tag.verbOrNoun;
    if (word.endsInIng)
      return takesObject || lead === Tag.auxiliary || (leansToVerb && !isNoun(before))
        ? Tag.gerund
        : Tag.noun;
    if (isLed || takesObject || before === Tag.adverb) return Tag.verb;
    if (lead === Tag.to) return word.endsInS ? Tag.noun : Tag.verb;
    if (before === Tag.genitive || before === Tag.preposition || after === Tag.genitive) return Tag.noun;
    if (isNoun(before)) {
      if (after === Tag.auxiliary || after === Tag.modal) return Tag.noun;
      if (words[at - 1].endsInS || (word.endsInS && (isNoun(after) || after === Tag.adjective)))
        return Tag.verb;
    }
    return leansToVerb || (before === Tag.mark && after === Tag.adjective) ? Tag.verb : Tag.noun;
  }
}

function isQuestionMark({ text }: Word): boolean {
  return text === '?' || text === '？' || text === '؟';
}
