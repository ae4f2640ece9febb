import { tally } from '../../lists/groups.js';
import { isLowerCaseAt } from '../../text/characters.js';

/** A speaker's name may be long, since Zoom's carry affiliations and pronouns. */
export const NAME = String.raw`[\p{L}\p{N}@+][^:：\r\n]{0,59}?`;
/** The colon after a name. Only the full-width one needs no space. */
export const COLON = String.raw`(?:\s?:(?:\s+|$)|：\s*)`;

const MOST_WORDS = 5;
/** Words that label a paragraph, a field or a line of a log, and recur as names do. */
const LABEL_WORDS = `
  notes? nb tip hint warning caution important examples? exercise solution definition theorem proof step
  fig(?:ure|\\.)? table chapter part book section article lesson day week source see.also summary title author date
  time location subject from to cc sent attendees agenda topic action status description ingredients method input
  output usage returns parameters arguments default type error info debug warn trace fatal todo problem cause impact
  findings? risk recommendations? rationale results? decision owner goal objective purpose issue item resolution pros cons name comments? [ap]m
  (?:mon|tues|wednes|thurs|fri|satur|sun)day
  (?:expected|actual).result hinweis beispiel remarque exemple примечание пример 注 注意 例`;
const LABEL = new RegExp(`^(?:${LABEL_WORDS.trim().replace(/\s+/g, '|')})(?:\\s+[\\dIVX][\\d.IVX]*)?$`, 'i');
const DATE_OR_NUMBER =
  /\b\d\d?,? (?:\p{L}+,? )?\d{4}\b|\d[-/.]\d+[-/.]\d|^\d+[.)] |\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \d/u;
/** A chat names so whoever is not among the contacts. */
const PHONE_NUMBER = /^\+\d[\d\s()\u2011-]{6,}$/;
/** A nickname, or initials, in small letters. */
const HANDLE = /^[a-z]\S*$/;
const PARTICLE = /^(?:van|von|de|der|den|del|da|di|la|le|bin|al)$/;

/** Whether the words before a colon can be a name at all. */
export function mayBeName(name: string): boolean {
  if (name.startsWith('+')) return PHONE_NUMBER.test(name);
  const words = wordsOfName(name);
  if (words.length > MOST_WORDS || LABEL.test(name) || DATE_OR_NUMBER.test(name) || !/\p{L}/u.test(name))
    return false;
  return (
    !/[!?。，、]|\p{Ll}{4}\.\s/u.test(name) && words.filter(isSmallWord).length <= (words.length > 2 ? 1 : 2)
  );
}

/** Whether a name has the capitals of one, as "Ada van Dijk" has and "The thing is" has not. */
export function isProperName(name: string): boolean {
  return mayBeName(name) && !wordsOfName(name).some(isSmallWord);
}

/**
 * Picks the speakers from the names that open a text's paragraphs or cues, of which it has `places`.
 * A name that recurs is a speaker. If any does, a name that comes only once is a speaker too,
 * provided that it has a name's capitals, that it is a handle as others are, or that nearly every paragraph opens with a name.
 */
export function speakersAmong(names: readonly string[], places: number): Set<string> {
  const candidates = [...tally(names)].filter(([name]) => mayBeName(name));
  if (!candidates.some(([, count]) => count > 1)) return new Set();
  const isUsual = names.length >= 0.9 * places;
  const hasHandles = candidates.some(([name, count]) => count > 1 && HANDLE.test(name));
  const speakers = candidates.filter(
    ([name, count]) =>
      count > 1 ||
      isProperName(name) ||
      (hasHandles && HANDLE.test(name)) ||
      (isUsual && wordsOfName(name).length <= 2),
  );
  return new Set(speakers.map(([name]) => name));
}

/** Whether names come back often enough to be those of speakers. */
export function recur(names: readonly string[]): boolean {
  return names.length > 0 && new Set(names).size <= 0.7 * names.length;
}

/** Without the affiliation or pronouns after it. */
export function wordsOfName(name: string): string[] {
  return name.replace(/\s[(|[-].*/, '').split(/\s+/);
}

function isSmallWord(word: string): boolean {
  return isLowerCaseAt(word, 0) && !PARTICLE.test(word);
}
