import { extendHash } from '../lists/hash.js';

/** A quoted phrase as a title. Only a plain word gets a capital: "iPhone" and "package.json" keep their own. */
export function titleFrom(quoted: string, gerund?: string): string {
  return (gerund === undefined ? quoted : quoted.replace(/^\S+/, gerund))
    .replace(/ (?=[,?])/g, '')
    .replace(/(?<=\.\p{Lu})$/u, '.')
    .replace(/^\p{Ll}(?=[\p{Ll}\p{M}'’]*(?:[ ,/-]|$))/u, (letter) => letter.toUpperCase());
}

/** At most `length` UTF-16 units, cut between words where there are any. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length - 1);
  const kept = text.slice(0, space > length / 2 ? space : length - 1);
  return `${kept.replace(/[\s,;:\ud800-\udbff]+$/, '')}…`;
}

/** Like `shorten`, but from the middle of the sentence where that is needed to show the phrase. */
export function excerpt(sentence: string, phrase: string, length: number): string {
  const start = sentence.indexOf(phrase);
  if (sentence.length <= length || start + phrase.length < length - 1) return shorten(sentence, length);
  const space = sentence.indexOf(' ', start - length / 3);
  return shorten(`…${sentence.slice(space >= 0 && space < start ? space + 1 : start)}`, length);
}

/** A title must say something that this many siblings before it do not. */
const NEIGHBOURS = 3;
/** More words at the end of a title that has this many do not make another. */
const LONG_TITLE = 3;
const LINKING_WORDS = new Set(['the', 'a', 'an', 'and', 'of', 'in', 'for', 'with', 'at', 'on', 'to']);

/** The titles in use around a section. Case, order, linking words, plurals and possessives make no difference. */
export class TakenTitles {
  /** The sum of each title's words' hashes, which their order does not change. */
  readonly #keys = new Set<number>();
  readonly #claimed: (readonly number[])[] = [];

  add(title: string): void {
    this.#keys.add(substanceOf(title).reduce((key, word) => key + word, 0));
  }

  /** Takes the title for the next sibling, unless it is in use, draws out one that is, or is part of a neighbour's. */
  claim(title: string): boolean {
    const words = substanceOf(title);
    let key = 0;
    for (let count = 1; count <= words.length; count++) {
      key += words[count - 1];
      if (count >= Math.min(LONG_TITLE, words.length) && this.#keys.has(key)) return false;
    }
    if (this.#claimed.some((other) => words.every((word) => other.includes(word)))) return false;
    this.#keys.add(key);
    if (this.#claimed.push(words) > NEIGHBOURS) this.#claimed.shift();
    return true;
  }
}

/** A hash for each word that counts. */
function substanceOf(title: string): number[] {
  const hashes: number[] = [];
  for (const word of title.toLowerCase().split(' ')) {
    if (LINKING_WORDS.has(word)) continue;
    let end = word.length;
    while (end > 1 && "s,?'’".includes(word[end - 1])) end--;
    // "Colony" and "colonies" are left with the same letters.
    if (end > 3) end -= word[end - 1] === 'y' ? 1 : word.startsWith('ie', end - 2) ? 2 : 0;
    let hash = 1;
    for (let at = 0; at < end; at++) hash = extendHash(hash, word.charCodeAt(at));
    hashes.push(Math.imul(hash ^ (hash >>> 15), 0x9e3779b1));
  }
  return hashes;
}
