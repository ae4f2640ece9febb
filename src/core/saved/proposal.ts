import { tidyTitle, type NoteKind, type SavedSection } from '../corrections/correction.js';
import { refuse } from '../errors.js';

/** A section as a language model or an agent gives it. */
export interface Proposal {
  /** Its first unit. */
  readonly unit: number;
  /** The unit after its last. Left out, it runs up to the next section or heading. */
  readonly end?: number;
  readonly level: SavedSection['level'];
  readonly title: string;
  readonly summary?: string;
  readonly notes?: readonly ProposedNote[];
  /** Set if the section is one that Seams made, and only a digest of it was read. */
  readonly titleOnly?: true;
}

export interface ProposedNote {
  readonly kind: NoteKind;
  readonly text: string;
  readonly unit: number;
}

/** In characters. */
export const LONGEST = { title: 120, summary: 600, note: 300 };

/** A weak model copies from the digest that it was given, or makes up a link. */
const NO_TITLE = /\bKeywords: |:\/\//;
const LEVELS: readonly unknown[] = ['part', 'segment', 'subsection'];

/**
 * Trusts nothing about the proposals, and returns them with their text tidied. Units run from `first` to `last`.
 * The error's message tells the model what to mend.
 */
export function checkProposals(proposals: readonly Proposal[], first: number, last: number): Proposal[] {
  if (proposals.length === 0) refuse('There is no section.');
  const isUnit = (unit: number): boolean => Number.isInteger(unit) && first <= unit && unit <= last;
  const checked = proposals.map((proposal, index): Proposal => {
    const { unit, end = last + 1, level, summary, notes } = proposal;
    const name = `Section ${index + 1}`;
    const previous = proposals[index - 1] as Proposal | undefined;
    if (!isUnit(unit)) refuse(`${name} must start at a whole number from ${first} to ${last}.`);
    if (!isUnit(end - 1) || end <= unit) refuse(`${name} must end after its start, and inside the text.`);
    if (!LEVELS.includes(level)) refuse(`${name} has no level.`);
    // A part may hold parts, and any section may open with a smaller one.
    const opensPrevious = level === 'part' || LEVELS.indexOf(level) > LEVELS.indexOf(previous?.level);
    if (previous && (unit < previous.unit || (unit === previous.unit && !opensPrevious)))
      refuse(`${name} must start after the one before it.`);
    if (notes?.some((note) => !isUnit(note.unit)))
      refuse(`${name} has a decision or action outside the text.`);
    if (NO_TITLE.test(String(proposal.title)))
      refuse(`${name}'s title must be a few words of your own, without an address or a list of keywords.`);
    return {
      ...proposal,
      title: lineOf(proposal.title, `${name}'s title`, LONGEST.title),
      summary: summary ? lineOf(summary, `${name}'s summary`, LONGEST.summary) : undefined,
      notes: notes?.map((note) => ({ ...note, text: lineOf(note.text, `A note of ${name}`, LONGEST.note) })),
    };
  });
  if (isStuck(checked.map(({ level, title }) => `${level} ${title.toLowerCase()}`)))
    refuse('Several titles are the same. Each must say what its own section is about.');
  return checked;
}

/** A model may write a title as a heading, in bold, in quotes or under a label. */
export function unwrapped<Title>(title: Title): Title | string {
  return typeof title === 'string'
    ? title.replace(/^(?:#+ |Title: )/, '').replace(/^(\*\*|["“])([^*"“”]+)(?:\1|”)$/, '$2')
    : title;
}

/** A weak model falls into a loop, or only counts: "Section 1", "Section 2". */
function isStuck(titles: readonly string[]): boolean {
  const unnumbered = new Set(titles.map((title) => title.replace(/\P{L}*$/u, '')));
  const repeats = titles.some((title, at) => title === titles[at + 1] && title === titles[at + 2]);
  const numbers = titles.map((title) => Number(/\d*$/.exec(title)![0]));
  const counts =
    numbers[0] <= 1 || numbers.every((number, at) => at === 0 || Math.abs(number - numbers[at - 1]) <= 1);
  return repeats || (titles.length > 3 && unnumbered.size === 1 && counts);
}

/** One line, with nothing that a terminal would obey or that would turn the text around it. */
function lineOf(value: unknown, name: string, longest: number): string {
  const line = typeof value === 'string' ? tidyTitle(value.replace(/\p{Bidi_Control}|\p{Cs}/gu, '')) : '';
  if (!/[\p{L}\p{N}]/u.test(line)) refuse(`${name} must be text, with a word in it.`);
  if (line.length > longest) refuse(`${name} must have at most ${longest} characters.`);
  return line;
}
