import { isProse, type Block, type Span } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import { cleanLines, cleanText, verbatimLines } from '../text/mask.js';

/** The clean text of a span of the document. */
export type Wording = (span: Span) => string;

/** `shown` is the masked text with its asides. What stands between blocks, as a scene break does, is read too. */
export function wordingOf(shown: string, blocks: readonly Block[]): Wording {
  const ends = blocks.map((block) => block.end);
  return ({ start, end }) => {
    let text = '';
    const add = (own: string, space: string): void => {
      if (own !== '') text += text === '' ? own : space + own;
    };
    let read = start;
    const addBetween = (until: number): void => add(cleanLines(shown.slice(read, until)).join('\n'), '\n\n');
    for (let index = countUpTo(ends, start); index < blocks.length && blocks[index].start < end; index++) {
      const block = blocks[index];
      const [from, to] = [Math.max(start, block.start), Math.min(end, block.end)];
      addBetween(from);
      const own = keepsLines(block) ? verbatimLines(shown, from, to) : cleanText(shown.slice(from, to));
      add(own, index > 0 ? breakBetween(blocks[index - 1], block) : '\n\n');
      read = to;
    }
    addBetween(end);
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
