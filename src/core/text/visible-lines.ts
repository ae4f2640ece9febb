import type { Span } from '../document.js';
import { skipBlank, skipBlankBack } from './characters.js';
import { splitLines } from './lines.js';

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
