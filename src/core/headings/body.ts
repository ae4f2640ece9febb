import { runningTotals } from '../lists/totals.js';
import { endsSentence, type Line } from '../text/text-line.js';
import { isInCapitals, LONGEST_TITLE } from './shape.js';

/** A line, with what its format says of it. */
export interface KnownLine extends Line {
  /** A `heading` is marked as one already, and `text` cannot be one. */
  readonly role?: 'heading' | 'text';
  /** Whether all of its letters are so, where that is known. */
  readonly monospace?: boolean;
}

/** The lines from `first` up to `end`, by index, and what they are called. */
export interface Titled {
  readonly first: number;
  readonly end: number;
  readonly title: string;
}

/** How a document sets its running text. A heading is known by how it differs. */
export class Body {
  readonly bold: boolean;
  /** Nearly all of the text is indented at least this far. */
  readonly indent: number;
  /** The blank lines between two paragraphs. */
  readonly blanks: number;
  readonly isPaged: boolean;
  /** A text that mixes scripts has several. */
  readonly #fonts: ReadonlySet<string | undefined>;
  readonly #characters: Float64Array;

  constructor(readonly lines: readonly KnownLine[]) {
    this.#characters = runningTotals(lines.map(({ text }) => text.length));
    const total = this.#characters[lines.length];
    const fonts = charactersBy(lines, ({ font }) => font).filter(([, own], at) => !at || own > 0.15 * total);
    this.#fonts = new Set(fonts.map(([font]) => font));
    this.bold = charactersBy(lines, ({ bold }) => bold).at(0)?.[0] ?? false;
    let passed = 0;
    const indents = charactersBy(lines, ({ indent }) => indent).sort(([a], [b]) => a - b);
    this.indent = indents.find(([, count]) => (passed += count) > total / 8)?.[0] ?? 0;
    this.blanks = charactersBy(lines, (line) => line.blanksBefore).find(([blanks]) => blanks > 0)?.[0] ?? 1;
    this.isPaged = (lines.at(-1)?.page ?? 0) > 0;
  }

  charactersIn(first: number, end: number): number {
    return this.#characters[end] - this.#characters[first];
  }

  shareOf(first: number, end: number): number {
    return this.charactersIn(first, end) / this.charactersIn(0, this.lines.length);
  }

  /** Whether the range has a sentence or a list, as a section does and a title page does not. */
  hasTextIn(first: number, end: number): boolean {
    if (this.charactersIn(first, end) > 3 * LONGEST_TITLE) return true;
    const isText = (line: Line): boolean =>
      line.text.length > LONGEST_TITLE || endsSentence(line) || /^[-*•]\s/.test(line.text);
    return this.lines.slice(first, end).some((line) => isText(line) && !isInCapitals(line.text));
  }

  /** Names the type of a line, or is empty where that is the body's own. */
  faceOf({ size = 1, bold = false, italic, smallCaps, font }: Line): string {
    // A formula or a word in another script changes the font of a heading, so that counts last.
    if (size >= 1.1) return `${size}`;
    if ((bold && !this.bold) || smallCaps || italic) return [size, bold, italic, smallCaps].join();
    return this.#fonts.has(font) && size < 1.03 ? '' : `${size} ${font}`;
  }
}

/** The characters that have each value, most first. */
export function charactersBy<L extends Pick<Line, 'text'>, V>(
  lines: readonly L[],
  read: (line: L) => V,
): [V, number][] {
  const totals = new Map<V, number>();
  for (let index = 0, length = 0; index < lines.length; length = 0) {
    const value = read(lines[index]);
    while (index < lines.length && read(lines[index]) === value) length += lines[index++].text.length;
    totals.set(value, (totals.get(value) ?? 0) + length);
  }
  return [...totals].sort((a, b) => b[1] - a[1]);
}
