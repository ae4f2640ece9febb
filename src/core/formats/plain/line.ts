import type { Span } from '../../document.js';
import { skipBlank, skipBlankBack } from '../../text/characters.js';

/** A line that has text, trimmed. The rules of this folder work on lines, from a text file or from a PDF. */
export interface Line {
  readonly text: string;
  /** In characters. */
  readonly indent: number;
  readonly blanksBefore: number;
  /** Counts from 0. */
  readonly page: number;
  /** The size of its type, where that is known. That of the body text is 1. */
  readonly size?: number;
}

export interface SourceLine extends Line, Span {}

/** Nobody wraps text wider than this. */
export const WIDEST_WRAP = 160;
const ENDS_SENTENCE = /[\p{Sentence_Terminal}…:：][\p{Pe}\p{Pf}"'“‘«_*\s]*$/u;

/** A form feed starts a page, and a line. */
export function readLines(source: string): SourceLine[] {
  const lines: SourceLine[] = [];
  const ending = /\r\n?|[\n\f]|$/g;
  let blanksBefore = 1;
  let page = 0;
  for (let from = 0, match; (match = ending.exec(source)); from = match.index + (match[0].length || 1)) {
    const start = skipBlank(source, from, match.index);
    const end = skipBlankBack(source, start, match.index);
    if (start < end) {
      const text = source.slice(start, end).replaceAll('\u00a0', ' ');
      lines.push({ start, end, text, indent: start - from, blanksBefore, page });
    }
    blanksBefore = start < end ? 0 : blanksBefore + 1;
    if (match[0] === '\f') page++;
    if (match[0] === '') break;
  }
  return lines;
}

export function endsSentence({ text }: Pick<Line, 'text'>): boolean {
  return ENDS_SENTENCE.test(text.slice(-4));
}

export function startsInLowerCase({ text }: Pick<Line, 'text'>): boolean {
  return /^\p{Ll}/u.test(text);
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
