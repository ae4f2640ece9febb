import type { Document, Span } from '../document.js';

/*
 * A masked text is the source with its markup overwritten by three control characters. Everything after the
 * format readers works on it, so an offset never needs translating.
 */

/** Stands for what is no part of any sentence: a timing line, a bullet, a hyphen at a line end. */
export const HIDDEN = '\u0000';
/** Stands for inline markup, such as emphasis or a link's address. A copy of the sentence keeps it. */
export const STYLING = '\u0001';

/** Stands for what people read beside the sentences, such as an item's number. Copies and chunks keep it. */
export const ASIDE = '\u0002';

/** All of those, and any control character of the source, which a terminal would obey. */
// eslint-disable-next-line no-control-regex
const FILLERS = /[\0-\x08\x0e-\x1f\x7f-\x9f]+/g;
const ASIDE_RUN = new RegExp(`${ASIDE}+`, 'g');
const COPIED_RUN = new RegExp(`[${STYLING}${ASIDE}]+`, 'g');
const IDEOGRAPHIC = '[\\u3000-\\u30ff\\u3400-\\u9fff\\uff00-\\uffef]';
const WRAP_BETWEEN_IDEOGRAPHS = new RegExp(
  `[\\r\\n\\t ](?<=${IDEOGRAPHIC}[^])(?:(?<=[\\r\\n])|[\\t ]*[\\r\\n])[\\r\\n\\t ]*(?=${IDEOGRAPHIC})`,
  'g',
);
/** Nearly all of it is single spaces already, and those are quicker to leave. */
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
/** Most text has no fillers, ideographs or ligatures. */
const MORE_THAN_SPACE = /[^\t-\r -~\xa0-\u2fff]/;

export interface MaskChange {
  readonly start: number;
  readonly replacement: string;
}

/** Collects a reader's changes, in any order. Where two overlap, the one that starts first wins. */
export class Mask {
  readonly changes: MaskChange[] = [];

  constructor(readonly text: string) {}

  hide(start: number, end: number): void {
    this.replace(start, end, '');
  }

  hideStyling(start: number, end: number): void {
    this.replace(start, end, STYLING.repeat(end - start));
  }

  setAside(start: number, end: number): void {
    this.replace(start, end, ASIDE.repeat(end - start));
  }

  /** A bullet says nothing, but people refer to an item by its number or letter. */
  hideListMarker(start: number, end: number): void {
    if (/[\p{L}\p{N}]/u.test(this.text.slice(start, end))) this.setAside(start, end);
    else this.hide(start, end);
  }

  /** `replacement` must be no longer than the span, as `&` is for `&amp;`. */
  replace(start: number, end: number, replacement: string): void {
    this.changes.push({ start, replacement: replacement.padEnd(end - start, HIDDEN) });
  }

  toString(): string {
    const pieces: string[] = [];
    let copied = 0;
    for (const { start, replacement } of this.changes.sort((a, b) => a.start - b.start)) {
      pieces.push(this.text.slice(copied, start), replacement.slice(Math.max(0, copied - start)));
      copied = Math.max(copied, start + replacement.length);
    }
    pieces.push(this.text.slice(copied));
    return pieces.join('');
  }
}

/** A piece of masked text as it is read aloud: on one line, without markup. */
export function cleanText(masked: string): string {
  if (!MORE_THAN_SPACE.test(masked)) return masked.replace(UNTIDY_SPACE, ' ').trim();
  return withoutMarkup(masked)
    .replace(WRAP_BETWEEN_IDEOGRAPHS, '')
    .replace(UNTIDY_SPACE, ' ')
    .trim()
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'));
}

/** A piece of masked text without its markup, and with its white space as it is. */
export function withoutMarkup(masked: string): string {
  return masked.replace(FILLERS, '');
}

/** The masked text with its asides put back: all that a person would read. */
export function withAsides({ text, masked }: Pick<Document, 'text' | 'masked'>): string {
  return masked.replace(ASIDE_RUN, (run, at: number) => text.slice(at, at + run.length));
}

/** A piece of masked text with its asides and its inline markup put back. */
export function withStyling(
  { text, masked }: Pick<Document, 'text' | 'masked'>,
  { start, end }: Span,
): string {
  const restore = (run: string, at: number): string => text.slice(start + at, start + at + run.length);
  return masked.slice(start, end).replace(COPIED_RUN, restore);
}

/** The lines of a piece of masked text that have anything to read, each as `cleanText` gives it. */
export function cleanLines(masked: string): string[] {
  return masked
    .split(/[\r\n]+/)
    .map(cleanText)
    .filter(Boolean);
}

/** Code or a table as it is laid out. A span starts after any white space, so the first line's indentation lies before it. */
export function verbatimLines(shown: string, start: number, end: number): string {
  let indented = start;
  while (shown[indented - 1] === ' ' || shown[indented - 1] === '\t') indented--;
  const opensLine = indented === 0 || /[\r\n]/.test(shown[indented - 1]);
  return withoutMarkup(shown.slice(opensLine ? indented : start, end))
    .replace(/\r\n?/g, '\n')
    .trimEnd();
}
