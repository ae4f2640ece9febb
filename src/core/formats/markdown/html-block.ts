import { decodeHTML } from 'entities/decode';
import type { Block, Span } from '../../document.js';
import type { Mask } from '../../text/mask.js';

const HEADING = /<h([1-6])\b[^<>]*>(?:(?!<\/?h[1-6]\b)[^]){0,2000}<\/h\1>/gi;
const MARKUP = /<[a-z/!][^<>]*>|&#?\w+;/gi;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const DESCRIBED_PICTURE = /<img\b[^<>]*\salt=(["'])([^<>]*?)\1/i;
const IS_RAW = /^<(?:pre|script|style|textarea|table)\b/i;

/** A block of HTML is never divided, but for the headings in it. Only its text is read, unless it is code or a table. */
export function readHtmlBlock(mask: Mask, { start, end }: Span): Block[] {
  const html = mask.text.slice(start, end);
  const blocks: Block[] = [];
  let done = 0;
  const keepUpTo = (offset: number): void => {
    const kept = html.slice(done, offset);
    const span = {
      start: start + offset - kept.trimStart().length,
      end: start + done + kept.trimEnd().length,
    };
    if (span.start < span.end) blocks.push({ kind: 'code', ...span });
  };
  const readable = IS_RAW.test(html) ? '' : html;
  const headings = [...readable.matchAll(HEADING)];
  const logos = new Map(headings.map(logoOf).filter((logo) => logo !== undefined));
  for (const { 0: markup, index } of readable.matchAll(MARKUP)) {
    const text = markup[0] === '&' ? decodeHTML(markup) : /^<br/i.test(markup) ? ' ' : '';
    mask.replace(start + index, start + index + markup.length, logos.get(index) ?? text);
  }
  for (const { 0: heading, 1: level, index } of headings) {
    keepUpTo(index);
    done = index + heading.length;
    blocks.push({
      kind: 'heading',
      start: start + index,
      end: start + done,
      level: Number(level),
      title: '',
    });
  }
  keepUpTo(html.length);
  return blocks;
}

/** What follows a comment on its last line is text. */
export function hideComments(mask: Mask, { start, end }: Span): void {
  for (const { 0: comment, index } of mask.text.slice(start, end).matchAll(COMMENT))
    mask.hideStyling(start + index, start + index + comment.length);
}

/** A heading without words is named by its first picture: where that is, and its description. */
function logoOf({ 0: heading, index }: RegExpExecArray): [number, string] | undefined {
  const picture = /\S/.test(heading.replace(MARKUP, '')) ? null : DESCRIBED_PICTURE.exec(heading);
  return picture ? [index + picture.index, decodeHTML(picture[2]).replace(/\slogo$/i, '')] : undefined;
}
