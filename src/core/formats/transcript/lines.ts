import type { Block, Document, Span } from '../../document.js';
import { countUpTo } from '../../lists/sorted.js';
import { isInvisible, isWhiteSpace } from '../../text/characters.js';
import { HIDDEN, STYLING } from '../../text/mask.js';
import { NICK } from './layouts.js';

/** The start of a line as a person sees it, without the markup of its container. */
export interface ShownLine extends Span {
  readonly shown: string;
  /** Whether `shown` is all of the line. */
  readonly isWhole: boolean;
  readonly block: Block;
}

const LONGEST_SHOWN = 160;
const LINE_BREAK = /[\r\n\f]/g;
/** A speaker's picture is no part of a label, and a bold name is set apart. Markdown takes `<ada>` for a tag, and `[1:02]` for a link. */
const MARKUP = new RegExp(
  String.raw`(?<picture>!\[[^[\]]*\]\([^()]*\))|(?<bold>(?<=\S)\*\*[ \xa0])|${NICK}|[[\]]`,
  'uy',
);

/** Finds lines by their place, so that a text without labels is never split into lines. */
export class Lines {
  readonly #blockStarts: readonly number[];

  constructor(readonly document: Document) {
    this.#blockStarts = document.blocks.map(({ start }) => start);
  }

  /** The line around an offset, unless it is code, boilerplate or in no block. */
  at(offset: number): ShownLine | undefined {
    const { text, blocks } = this.document;
    const block: Block | undefined = blocks[countUpTo(this.#blockStarts, offset) - 1];
    if (!block || offset >= block.end || block.kind === 'code' || block.kind === 'boilerplate')
      return undefined;
    let start = offset;
    while (start > 0 && !'\r\n\f'.includes(text[start - 1])) start--;
    LINE_BREAK.lastIndex = offset;
    let end = LINE_BREAK.exec(text)?.index ?? text.length;
    while (start < end && isWhiteSpace(text.charCodeAt(start))) start++;
    while (end > start && isWhiteSpace(text.charCodeAt(end - 1))) end--;
    const { shown, at } = this.#show(start, end, LONGEST_SHOWN);
    return { start, end, block, shown: shown.trimEnd(), isWhole: at === end };
  }

  /** The offset in the text after so many characters of what the line shows. More than it shows are all of the line. */
  offsetIn({ start, end, shown, isWhole }: ShownLine, length: number): number {
    return length >= shown.length + Number(!isWhole) ? end : this.#show(start, end, length).at;
  }

  /** The nearest line above that is not empty. */
  before({ start }: Span): ShownLine | undefined {
    while (start > 0 && this.#isEmptyAt(start - 1)) start--;
    return start > 0 ? this.at(start - 1) : undefined;
  }

  after({ end }: Span): ShownLine | undefined {
    while (end < this.document.text.length && this.#isEmptyAt(end)) end++;
    return this.at(end);
  }

  #isEmptyAt(offset: number): boolean {
    const { masked } = this.document;
    return masked[offset] === HIDDEN || isWhiteSpace(masked.charCodeAt(offset));
  }

  /** The first characters that a person sees of a line, and the offset after them. */
  #show(start: number, end: number, most: number): { shown: string; at: number } {
    const { text, masked } = this.document;
    let shown = '';
    let at = start;
    while (at < end && shown.length < most) {
      MARKUP.lastIndex = at;
      const markup = masked[at] === STYLING ? MARKUP.exec(text) : null;
      const code = masked.charCodeAt(at);
      if (markup) shown += markup.groups!.picture ? '' : markup.groups!.bold ? '\t' : markup[0];
      else if (!isInvisible(code) && (shown !== '' || !isWhiteSpace(code))) shown += masked[at];
      at = Math.min(end, at + (markup?.[0].length ?? 1));
    }
    return { shown: shown.replaceAll('\u00a0', ' '), at };
  }
}
