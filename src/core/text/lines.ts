import type { Span } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import { skipBlank, skipBlankBack } from './characters.js';

/** Every line of the text, without its ending: LF, CRLF or CR. */
export function splitLines(text: string): Span[] {
  const lines: Span[] = [];
  const ending = /\r\n?|\n/g;
  let start = 0;
  for (let match = ending.exec(text); match; match = ending.exec(text)) {
    lines.push({ start, end: match.index });
    start = ending.lastIndex;
  }
  lines.push({ start, end: text.length });
  return lines;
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
