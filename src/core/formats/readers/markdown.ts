import type { SyntaxNodeRef } from '@lezer/common';
import { decodeHTML } from 'entities/decode';
import type { Block, Document, Span } from '../../document.js';
import { isWhiteSpace, skipBlank } from '../../text/characters.js';
import { tidyLines } from '../../text/lines.js';
import { Mask } from '../../text/mask.js';
import { withMask } from '../with-mask.js';
import { withBoldHeadings } from '../markdown/bold-headings.js';
import { hideComments, readHtmlBlock } from '../markdown/html-block.js';
import { parseMarkdown } from '../markdown/parser.js';

/** YAML or TOML. It must open with a key, since `---` alone is also a rule. */
const FRONT_MATTER =
  /^(---|\+\+\+)\n(?=(?:#.*\n\n?){0,50}(?:[\p{L}\w"' .-]+[:=]|[[{]))[^]*?\n(?:\1|\.\.\.)(?=\n|$)/u;
/** What only looks like such a node: MDX's imports and exports, and mkdocstrings' `::: package.function`. */
const STATEMENTS: Readonly<Partial<Record<string, RegExp>>> = {
  Paragraph: /^(?:import [^'";]{0,500}['"][^'"\s]+['"];?(?:\n|$)|export (?:const|default|function) )/,
  Wrapper: /^::: +\w+(?:\.\w+)+$/,
};
/** As in `git switch <branch>` and `List<String>`, unless the text closes it. The exceptions need no closing in HTML. */
const PLACEHOLDER = /^<(?!(?:w?br|hr|p|li|d[dt]|t[dhr])>)[\w-]+>$/i;
const BADGE_ADDRESS = /\]\(https?:[^\s)]*(?:badge|shields\.io)/;
const PICTURE = /!\[|<img\b/i;
const VERBATIM: Readonly<Record<string, 'code' | 'table'>> = {
  FencedCode: 'code',
  CodeBlock: 'code',
  Maths: 'code',
  CommentBlock: 'code',
  ProcessingInstructionBlock: 'code',
  LinkReference: 'code',
  Table: 'table',
};
const CONTAINER_MARKS = new Set(['ListMark', 'QuoteMark', 'FootnoteLabel']);
const STYLING = new Set([
  'EmphasisMark',
  'CodeMark',
  'LinkMark',
  'LinkTitle',
  'LinkLabel',
  'HTMLTag',
  'Comment',
  'Annotation',
]);

export function read(text: string): Document {
  const { text: source, toOriginal } = tidyLines(text);
  const bodyStart = FRONT_MATTER.exec(source)?.[0].length ?? 0;
  const mask = new Mask(text);
  const blocks: Block[] = [];
  if (bodyStart > 0)
    blocks.push({ kind: 'boilerplate', start: 0, end: toOriginal(bodyStart), title: 'Front matter' });

  const boldSpans = new Map<number, Span>();
  // A block starts at the list or quote marks before it.
  let marksStart: number | undefined;
  let listDepth = 0;
  const quotations: Span[] = [];
  const struck: Span[] = [];
  const closed = new Set(source.match(/<\/[\w-]+>/g));
  const isPlaceholder = (tag: string): boolean => PLACEHOLDER.test(tag) && !closed.has(`</${tag.slice(1)}`);
  const withMarks = ({ start, end }: Span): Span => {
    // To Markdown, a no-break or ideographic space is text.
    while (start < end - 1 && isWhiteSpace(text.charCodeAt(start))) start++;
    const span = { start: marksStart ?? start, end };
    marksStart = undefined;
    return span;
  };

  parseMarkdown('\n'.repeat(bodyStart) + source.slice(bodyStart)).iterate({
    enter(node) {
      const { name } = node;
      const span = { start: toOriginal(node.from), end: toOriginal(node.to) };
      const level = /^(?:ATX|Setext)Heading(\d)/.exec(name)?.[1];
      if (name in VERBATIM) {
        blocks.push({ kind: VERBATIM[name], ...withMarks(span) });
        if (name === 'LinkReference') mask.hideStyling(span.start, span.end);
        if (name === 'CommentBlock') hideComments(mask, span);
        return false;
      }
      if (name === 'HTMLBlock') {
        for (const block of readHtmlBlock(mask, withMarks(span))) blocks.push(block);
        return false;
      }
      if (STATEMENTS[name]?.test(source.slice(node.from, node.to))) {
        blocks.push({ kind: 'code', ...withMarks(span) });
        return false;
      }
      if (name === 'Image' && isBadge(node, source)) {
        mask.hideStyling(span.start, span.end);
        return false;
      }
      if (name === 'HTMLTag' && isPlaceholder(source.slice(node.from, node.to))) return false;
      if (name === 'Strikethrough' && blocks.at(-1)?.kind !== 'heading') struck.push(span);
      if (level) {
        blocks.push({ kind: 'heading', ...withMarks(span), level: Number(level), title: '' });
      } else if (name === 'Paragraph' || name === 'Task') {
        blocks.push({ kind: listDepth > 0 ? 'list' : 'prose', ...withMarks(span) });
      } else if (name === 'StrongEmphasis' && span.start === blocks.at(-1)?.start) {
        if (node.node.getChild('Link') === null) boldSpans.set(span.start, span);
      } else if (name === 'ListItem') {
        listDepth++;
      } else if (name === 'Blockquote') {
        quotations.push(span);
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

  setStruckAside(mask, struck);
  const document = withMask(mask, blocks);
  const kept = withoutHeadingsIn(quotations, document.blocks).map((block) => keptIfWordless(block, document));
  return withBoldHeadings({ ...document, blocks: kept }, boldSpans);
}

/** Struck words are no part of a sentence. Copies and chunks keep them, with their tildes and no other markup. */
function setStruckAside(mask: Mask, struck: readonly Span[]): void {
  const masked = struck.length > 0 ? mask.toString() : '';
  for (const { start, end } of struck)
    for (let at = start; at < end; at++) if (masked[at] === mask.text[at]) mask.setAside(at, at + 1);
}

/** A quoted heading is another text's, and would close the author's section. The spans are in order of their starts. */
export function withoutHeadingsIn(quotations: readonly Span[], blocks: readonly Block[]): Block[] {
  let next = 0;
  return blocks.map((block) => {
    const { kind, start, end } = block;
    while (next < quotations.length && quotations[next].end <= start) next++;
    const isQuoted = next < quotations.length && quotations[next].start < end;
    return kind === 'heading' && isQuoted ? { kind: 'prose', start, end } : block;
  });
}

/** Pictures alone make no sentence, and no heading, but a copy must keep them. */
function keptIfWordless(block: Block, { text, masked }: Document): Block {
  const { kind, start, end } = block;
  if (skipBlank(masked, start, end) < end) return block;
  const isDecoration = kind === 'heading' && PICTURE.test(text.slice(start, end));
  return kind === 'prose' || isDecoration ? { kind: 'code', start, end } : block;
}

/** Its description is no part of the text. A linked picture that opens a heading is a logo, and names it. */
function isBadge({ node: { parent }, from, to }: SyntaxNodeRef, source: string): boolean {
  if (BADGE_ADDRESS.test(source.slice(from, to))) return true;
  if (parent?.name !== 'Link') return false;
  const block = parent.parent;
  return !block?.name.includes('Heading') || /[^#\s]/.test(source.slice(block.from, parent.from));
}

/** A fence or an alert's label may have words, such as the title of a box. A component's tag is only markup. */
function maskWrapper(mask: Mask, { start, end }: Span): void {
  if (/^(?::+|<.*)$/.test(mask.text.slice(start, end))) mask.hideStyling(start, end);
  else mask.setAside(start, end);
}

function maskMarkup(mask: Mask, node: SyntaxNodeRef, { start, end }: Span): void {
  const { name } = node;
  const isAddress = name === 'URL' && (node.matchContext(['Link']) || node.matchContext(['Image']));
  if (CONTAINER_MARKS.has(name)) mask.hideListMarker(start, end);
  else if (name === 'HeaderMark') mask.hide(start, end);
  else if (name === 'StrikethroughMark') mask.setAside(start, end);
  else if (name === 'Wrapper') maskWrapper(mask, { start, end });
  else if (name === 'TaskMarker') mask.setAside(start, end);
  else if (name === 'Escape') mask.hideStyling(start, start + 1);
  else if (name === 'Entity') mask.replace(start, end, decodeHTML(mask.text.slice(start, end)));
  else if (name === 'HTMLTag' && /^<br\b/i.test(mask.text.slice(start, end))) mask.replace(start, end, ' ');
  else if (isAddress || STYLING.has(name)) mask.hideStyling(start, end);
}
