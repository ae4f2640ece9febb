import type { SyntaxNodeRef } from '@lezer/common';
import { GFM, parser } from '@lezer/markdown';
import { decodeHTML } from 'entities/decode';
import { UNTITLED, type Block, type Document, type Span } from '../document.js';
import { tidyLines } from '../text/lines.js';
import { cleanText, Mask } from '../text/mask.js';

const markdown = parser.configure(GFM);

/** YAML or TOML. The first line must be a key or a comment, since `---` alone is also a rule. */
const FRONT_MATTER = /^(---|\+\+\+)\n(?=[\w"' .-]+[:=]|[#[])[^]*?\n(?:\1|\.\.\.)(?=\n|$)/;
const VERBATIM: Readonly<Record<string, 'code' | 'table'>> = {
  FencedCode: 'code',
  CodeBlock: 'code',
  HTMLBlock: 'code',
  CommentBlock: 'code',
  ProcessingInstructionBlock: 'code',
  LinkReference: 'code',
  Table: 'table',
};
const CONTAINER_MARKS = new Set(['ListMark', 'QuoteMark']);
const STYLING = new Set([
  'EmphasisMark',
  'StrikethroughMark',
  'CodeMark',
  'LinkMark',
  'LinkTitle',
  'LinkLabel',
  'HTMLTag',
  'Comment',
  'TaskMarker',
]);

export function readMarkdown(text: string): Document {
  const { text: source, toOriginal } = tidyLines(text);
  const bodyStart = FRONT_MATTER.exec(source)?.[0].length ?? 0;
  const mask = new Mask(text);
  const blocks: Block[] = [];
  if (bodyStart > 0)
    blocks.push({ kind: 'boilerplate', start: 0, end: toOriginal(bodyStart), title: 'Front matter' });

  // A block starts at the list or quote marks before it.
  let marksStart: number | undefined;
  let listDepth = 0;
  const withMarks = ({ start, end }: Span): Span => {
    const span = { start: marksStart ?? start, end };
    marksStart = undefined;
    return span;
  };

  markdown.parse('\n'.repeat(bodyStart) + source.slice(bodyStart)).iterate({
    enter(node) {
      const { name } = node;
      const span = { start: toOriginal(node.from), end: toOriginal(node.to) };
      const level = /^(?:ATX|Setext)Heading(\d)/.exec(name)?.[1];
      if (name in VERBATIM) {
        blocks.push({ kind: VERBATIM[name], ...withMarks(span) });
        return false;
      }
      if (level) {
        blocks.push({ kind: 'heading', ...withMarks(span), level: Number(level), title: '' });
      } else if (name === 'Paragraph' || name === 'Task') {
        blocks.push({ kind: listDepth > 0 ? 'list' : 'prose', ...withMarks(span) });
      } else if (name === 'ListItem') {
        listDepth++;
      } else if (CONTAINER_MARKS.has(name) && span.start >= (blocks.at(-1)?.end ?? 0)) {
        marksStart ??= span.start;
      }
      maskMarkup(mask, node, span);
      return true;
    },
    leave(node) {
      if (node.name === 'ListItem') listDepth--;
    },
  });

  const masked = mask.toString();
  const titled = (block: Block): Block =>
    block.kind === 'heading'
      ? { ...block, title: cleanText(masked.slice(block.start, block.end)) || UNTITLED }
      : block;
  return { text, masked, blocks: blocks.map(titled) };
}

function maskMarkup(mask: Mask, node: SyntaxNodeRef, { start, end }: Span): void {
  const { name } = node;
  const isAddress = name === 'URL' && (node.matchContext(['Link']) || node.matchContext(['Image']));
  if (CONTAINER_MARKS.has(name) || name === 'HeaderMark') mask.hide(start, end);
  else if (name === 'Escape' || name === 'HardBreak') mask.hideStyling(start, start + 1);
  else if (name === 'Entity') mask.replace(start, end, decodeHTML(mask.text.slice(start, end)));
  else if (isAddress || STYLING.has(name)) mask.hideStyling(start, end);
}
