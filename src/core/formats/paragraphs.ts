import type { Span } from '../document.js';
import { skipBlank, skipBlankBack } from '../text/characters.js';
import { splitLines } from '../text/lines.js';

/** Nobody wraps text wider than this. */
const WIDEST_WRAP = 160;
/** Wrapping by hand or in a proportional font leaves lines this much shorter than the widest. */
const RAGGEDNESS = 0.75;
const ENDS_SENTENCE = /[\p{Sentence_Terminal}…:][\p{Pe}\p{Pf}"'“‘«_*\s]*$/u;

interface Line extends Span {
  readonly indent: number;
  readonly followsBlank: boolean;
  readonly endsSentence: boolean;
}

/** The paragraphs of plain text, whether it is hard-wrapped or has one paragraph a line. */
export function findParagraphs(text: string): Span[] {
  const lines = linesWithText(text);
  const width = wrapWidth(lines);
  const paragraphs: { start: number; end: number }[] = [];
  lines.forEach((line, index) => {
    if (line.followsBlank || !continues(text, lines[index - 1], line, width)) {
      paragraphs.push({ start: line.start, end: line.end });
    } else paragraphs[paragraphs.length - 1].end = line.end;
  });
  return paragraphs;
}

function linesWithText(text: string): Line[] {
  const lines: Line[] = [];
  let followsBlank = true;
  for (const whole of splitLines(text)) {
    const start = skipBlank(text, whole.start, whole.end);
    const end = skipBlankBack(text, start, whole.end);
    if (start < end) {
      const endsSentence = ENDS_SENTENCE.test(text.slice(Math.max(start, end - 4), end));
      lines.push({ start, end, indent: start - whole.start, followsBlank, endsSentence });
    }
    followsBlank = start === end;
  }
  return lines;
}

/** The column at which the text is wrapped. It is wrapped if most of its longest lines stop in mid-sentence. */
function wrapWidth(lines: readonly Line[]): number | undefined {
  const followed = lines.filter((_, index) => lines.at(index + 1)?.followsBlank === false);
  const width = Int32Array.from(followed, widthOf)
    .sort()
    .at(Math.floor(followed.length * 0.9));
  if (width === undefined || width > WIDEST_WRAP) return undefined;
  const full = followed.filter((line) => widthOf(line) >= width * RAGGEDNESS);
  return full.filter((line) => !line.endsSentence).length * 2 > full.length ? width : undefined;
}

function continues(text: string, previous: Line, line: Line, width: number | undefined): boolean {
  const opening = text.slice(line.start, Math.min(line.end, line.start + 40));
  if (!previous.endsSentence && /^\p{Ll}/u.test(opening)) return true;
  if (width === undefined) return false;
  if (!previous.endsSentence) return true;
  if (line.indent > previous.indent || widthOf(previous) > 2 * width) return false;
  const nextWord = /^\S*/.exec(opening)?.[0] ?? '';
  return widthOf(previous) + 1 + nextWord.length >= width * RAGGEDNESS;
}

function widthOf({ start, end, indent }: Line): number {
  return indent + end - start;
}
