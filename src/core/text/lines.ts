import type { Span } from '../document.js';
import { checkLines, type Check } from '../limits.js';
import { countUpTo } from '../lists/sorted.js';
import { Memory } from '../memory.js';
import { changeBetween } from './change.js';
import { skipBlank, skipBlankBack } from './characters.js';

const LINE_END = /\r\n?|\n/;

interface Lined {
  readonly text: string;
  readonly starts: readonly number[];
}

/** Where each line starts. Lines end in LF, CRLF or CR. Only what is new to the `memory` is searched. */
export function lineStartsOf(text: string, memory = new Memory(), check?: Check): readonly number[] {
  const shelf = memory.shelf<'latest', Lined>('line starts');
  const known = shelf.find('latest') ?? { text: '', starts: [0] };
  const starts = known.text === text ? known.starts : startsSince(known, text, check);
  check?.(starts.length - 1);
  return shelf.keep('latest', { text, starts }).starts;
}

function startsSince(known: Lined, text: string, check?: Check): number[] {
  const { start, end, inserted } = changeBetween(known.text, text);
  const shift = text.length - known.text.length;
  // One more character on each side shows whether the change has made or divided a CRLF.
  const from = Math.max(0, start - 1);
  const found = startsAfter(LINE_END, text.slice(from, start + inserted.length + 1), check);
  return known.starts.slice(0, countUpTo(known.starts, from)).concat(
    found.slice(1, countUpTo(found, end + shift - from)).map((offset) => offset + from),
    known.starts.slice(countUpTo(known.starts, end)).map((offset) => offset + shift),
  );
}

/** Stops counting at the limit. */
export function checkLinesOf(text: string, memory?: Memory): void {
  lineStartsOf(text, memory, checkLines);
}

/** `check` is told the count so far, and may end the search by throwing. */
export function startsAfter(ending: RegExp, text: string, check?: Check): number[] {
  const search = new RegExp(ending, 'g');
  const starts = [0];
  while (search.test(text)) {
    check?.(starts.length);
    starts.push(search.lastIndex);
  }
  return starts;
}

export function hasBlankLine(text: string): boolean {
  return /(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/.test(text);
}

/** Every line of the text, without its ending. */
function splitLines(text: string): Span[] {
  return lineStartsOf(text).map((start, line, starts) => {
    if (line + 1 === starts.length) return { start, end: text.length };
    const next = starts[line + 1];
    return { start, end: next - (next - start > 1 && text.startsWith('\r\n', next - 2) ? 2 : 1) };
  });
}

/** A text whose lines end in LF and have no trailing or no-break spaces, for parsers that expect one. */
export interface TidyText {
  readonly text: string;
  readonly toOriginal: (offset: number) => number;
}

export function tidyLines(original: string): TidyText {
  const lines = splitLines(original);
  const kept = lines.map(({ start, end }) => original.slice(start, end).trimEnd());
  const starts = new Int32Array(lines.length);
  for (let line = 1; line < lines.length; line++) starts[line] = starts[line - 1] + kept[line - 1].length + 1;
  return {
    text: kept.join('\n').replaceAll('\u00a0', ' '),
    toOriginal: (offset) => {
      const line = countUpTo(starts, offset) - 1;
      return lines[line].start + offset - starts[line];
    },
  };
}

/** A line without the blanks around it. */
export interface Line extends Span {
  /** From 1. */
  readonly number: number;
  readonly followsBlank: boolean;
}

export function nonBlankLines(text: string): Line[] {
  const lines: Line[] = [];
  let followsBlank = false;
  splitLines(text).forEach((whole, index) => {
    const start = skipBlank(text, whole.start, whole.end);
    const end = skipBlankBack(text, start, whole.end);
    if (start < end) lines.push({ start, end, number: index + 1, followsBlank });
    followsBlank = start === end && lines.length > 0;
  });
  return lines;
}
