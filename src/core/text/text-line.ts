import type { Span } from '../document.js';
import { isLowerCaseAt, isSmallLatin, skipBlank, skipBlankBack } from './characters.js';
import { checkLines } from '../limits.js';
import type { Memory } from '../memory.js';
import { lineStartsOf, startsAfter } from './lines.js';

/** A line that has text, trimmed. It comes from a text file or a PDF, or stands for a paragraph. */
export interface Line {
  readonly text: string;
  /** In characters. */
  readonly indent: number;
  readonly blanksBefore: number;
  /** Counts from 0. */
  readonly page: number;
  /** The size of its type, where that is known. That of the body text is 1. */
  readonly size?: number;
  /** Whether nearly all of its letters are so, where that is known. */
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly smallCaps?: boolean;
  /** Names the font, weight and colour of most of its letters. */
  readonly font?: string;
  /** The room above it beyond the usual, in lines of body text. It is unknown at the top of a column. */
  readonly spaceAbove?: number;
  /** How far it starts from the margin of its column, in ems of body text. */
  readonly inset?: number;
  readonly centred?: boolean;
  /** The length of an opening in bold, italics or small capitals that the rest of the line does not share. */
  readonly lead?: number;
  /** Names the font of that opening. */
  readonly leadFont?: string;
}

export interface SourceLine extends Line, Span {}

/** Nobody wraps text wider than this. */
export const WIDEST_WRAP = 160;
const [COMMA, FULL_STOP] = [0x2c, 0x2e];
const ENDS_SENTENCE = /[\p{Sentence_Terminal}…:：][\p{Pe}\p{Pf}"'“‘«_*\s]*$/u;

/** A form feed starts a page, and a line. */
export function readLines(source: string, memory?: Memory): SourceLine[] {
  const spaced = source.replaceAll('\u00a0', ' ');
  const isPaged = source.includes('\f');
  const starts = isPaged
    ? startsAfter(/\r\n?|[\n\f]/, source, checkLines)
    : lineStartsOf(source, memory, checkLines);
  const lines: SourceLine[] = [];
  let blanksBefore = 1;
  let page = 0;
  for (let line = 0; line < starts.length; line++) {
    const from = starts[line];
    const next = line + 1 < starts.length ? starts[line + 1] : source.length;
    const start = skipBlank(spaced, from, next);
    const end = skipBlankBack(spaced, start, next);
    if (start < end)
      lines.push({ start, end, text: spaced.slice(start, end), indent: start - from, blanksBefore, page });
    blanksBefore = start < end ? 0 : blanksBefore + 1;
    if (isPaged && spaced[next - 1] === '\f') page++;
  }
  return lines;
}

export function endsSentence({ text }: Pick<Line, 'text'>): boolean {
  // Most lines end in a letter, a comma or a full stop, and the rule for all scripts is slow.
  const last = text.charCodeAt(text.length - 1);
  return last === FULL_STOP || (!isSmallLatin(last) && last !== COMMA && ENDS_SENTENCE.test(text.slice(-4)));
}

/** Most lines open with a word of English letters, and so with no bullet, number, rule or other mark. */
export function opensWithWord({ text }: Pick<Line, 'text'>): boolean {
  return text.length > 1 && isSmallLatin(text.charCodeAt(1)) && isSmallLatin(text.charCodeAt(0) | 0x20);
}

export function startsInLowerCase({ text }: Pick<Line, 'text'>): boolean {
  return isLowerCaseAt(text, 0);
}

/** What stays the same when a title is set in another case, spacing or punctuation. */
export function wording(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function spanOf(lines: readonly Span[]): Span {
  return { start: lines[0].start, end: lines[lines.length - 1].end };
}
