import { isProse, type Block, type Document, type Span } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import { cleanText, withoutMarkup } from '../text/mask.js';

/** The clean text of a span of the document. */
export type Wording = (span: Span) => string;

export function wordingOf({ masked, blocks }: Document): Wording {
  const ends = blocks.map((block) => block.end);
  return ({ start, end }) => {
    let text = '';
    for (let index = countUpTo(ends, start); index < blocks.length && blocks[index].start < end; index++) {
      const block = blocks[index];
      const [from, to] = [Math.max(start, block.start), Math.min(end, block.end)];
      const own = keepsLines(block) ? linesOf(masked, from, to) : cleanText(masked.slice(from, to));
      if (own !== '') text += text === '' ? own : breakBetween(blocks[index - 1], block) + own;
    }
    return text;
  };
}

export function keepsLines(block: Block): boolean {
  return !isProse(block) && block.kind !== 'heading';
}

/** Items of a list and turns of speech take a line each. Other blocks have a blank line between them. */
export function breakBetween(previous: Block, { kind }: Block): string {
  return previous.kind === kind && (kind === 'list' || kind === 'speech') ? '\n' : '\n\n';
}

/** A span starts after any white space, so the first line's indentation lies before it. */
function linesOf(masked: string, start: number, end: number): string {
  let indented = start;
  while (masked[indented - 1] === ' ' || masked[indented - 1] === '\t') indented--;
  const opensLine = indented === 0 || /[\r\n]/.test(masked[indented - 1]);
  return withoutMarkup(masked.slice(opensLine ? indented : start, end))
    .replace(/\r\n?/g, '\n')
    .trimEnd();
}
