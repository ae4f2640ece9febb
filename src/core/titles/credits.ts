import { speakersIn, type Block } from '../document.js';
import { wordsOfName } from '../formats/transcript/names.js';
import type { Sentence } from './sentence.js';
import { Tag } from './tags.js';
import { Cue } from './vocabulary.js';

const NAME_WORD = /^\p{Lu}\P{Lu}/u;
const NICKNAME = /^\p{Ll}\S+$/u;
const OFFICES = ['Mr.', 'Madam', 'Chair', 'Chairman', 'Speaker', 'President', 'Minister'];
/** More capitalised words in a row than this are a list of people. */
const LONGEST_NAME = 7;

/**
 * Whether the tokens from `first` up to `end` name who did the work, rather than what it is about:
 * "by Ada Lind and Bo Berg", "thanks to Ada Lind", "(Ada Lind)" or "Ada Lind <ada@example.org>".
 */
export function isCredit({ words, tags, length }: Sentence, first: number, end: number): boolean {
  if (end - first < 2) return false;
  for (let at = first; at < end; at++)
    if (!(tags[at] === Tag.number ? at === first : NAME_WORD.test(words[at].text))) return false;
  if (end - first > LONGEST_NAME) return true;
  if (end + 1 < length && words[end].text === '<' && words[end + 1].text.includes('@')) return true;

  // Back over the other names of a list.
  for (let at = first - 1; at >= 0; at--) {
    const { text, cue, isCapitalised } = words[at];
    if (cue === Cue.credits) return true;
    if (text === '(') return end < length && /^[),]$/.test(words[end].text);
    const isLink = tags[at] === Tag.conjunction || tags[at] === Tag.to || tags[at] === Tag.number;
    if (!isCapitalised && !isLink && text !== ',') return false;
  }
  return false;
}

/** What the speakers call each other, as in "Thank you, Ada". A whole name may be a topic, when a guest is introduced. */
export function formsOfAddress(blocks: readonly Block[]): Set<string> {
  const speakers = speakersIn(blocks);
  const names = speakers.flatMap((speaker) =>
    NICKNAME.test(speaker) ? speaker : wordsOfName(speaker).filter((word) => NAME_WORD.test(word)),
  );
  return new Set(speakers.length > 0 ? [...names, ...OFFICES] : []);
}
