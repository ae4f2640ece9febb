import type { Analysis } from '../analysis/analysis.js';
import { locator } from '../analysis/whereabouts.js';
import type { Block, Span } from '../document.js';
import { cleanLines, cleanText, verbatimLines, withAsides } from '../text/mask.js';
import { escapeInline, escapeLine, fenced } from './escape.js';
import type { MarkdownHeading } from './headings.js';
import { formatTime } from './place.js';

/** A long turn is divided after about this many words. */
const PARAGRAPH_WORDS = 120;
const BULLET = /^[-*•◦▪‣–]\s+/;
const ITEM_NUMBER = /^(\d{1,9})([.)]) /;

/** Writes a document that is not Markdown anew: its words in paragraphs, without its own markup or cues. */
export function retype(analysis: Analysis, headings: readonly MarkdownHeading[]): string {
  const { document, units, wordsBefore } = analysis;
  const shown = withAsides(document);
  const locate = locator(analysis);
  const parts: string[] = [];
  // Between two blocks there may be a scene break, or the title of a box.
  const addBetween = (start: number, end: number): void => {
    for (const line of cleanLines(shown.slice(start, end)))
      parts.push(/[\p{L}\p{N}]/u.test(line) ? escapeLine(line) : '* * *');
  };
  let next = 0;
  for (let first = 0, end = 1; first < units.length; first = end++) {
    const { block } = units[first];
    if (units[first - 1]?.block !== block) addBetween(units[first - 1]?.block.end ?? 0, block.start);
    const above: MarkdownHeading[] = [];
    while (headings.at(next)?.unit === first) above.push(headings[next++]);
    for (const { line } of above) parts.push(line);
    if (block.kind === 'heading' && above.some(({ isOwn }) => isOwn)) continue;

    const isFull = (): boolean =>
      block.kind === 'speech' && wordsBefore[end] - wordsBefore[first] >= PARAGRAPH_WORDS;
    while (units.at(end)?.block === block && headings.at(next)?.unit !== end && !isFull()) end++;
    const span = {
      start: units[first].cut,
      end: units.at(end)?.block === block ? units[end].cut : block.end,
    };
    if (block.kind === 'speech') {
      const { time } = locate(first, end);
      const opensTurn = above.length > 0 || units[first - 1]?.block !== block;
      const speaker = opensTurn && block.speaker !== undefined ? `**${escapeInline(block.speaker)}:** ` : '';
      const words = escapeLine(cleanText(shown.slice(span.start, span.end)));
      parts.push(`${time ? `(${formatTime(time.start)}) ` : ''}${speaker}${words}`);
    } else if (block.kind === 'list')
      parts.push(listItem(cleanText(shown.slice(span.start, span.end)), parts.at(-1)));
    else parts.push(written(document.text, shown, block, span));
  }
  addBetween(units.at(-1)?.block.end ?? 0, shown.length);
  return parts.length > 0 ? `${parts.filter(Boolean).join('\n\n')}\n` : '';
}

function written(text: string, shown: string, block: Block, { start, end }: Span): string {
  if (block.kind === 'code' || block.kind === 'table')
    return fenced(dedented(verbatimLines(text, start, end)));
  if (block.kind === 'boilerplate') {
    const body = text
      .slice(start, end)
      .trimEnd()
      .split(/\r\n?|\n/)
      .filter((line, index) => index > 0 || line.toLowerCase() !== block.title.toLowerCase());
    return body.map(escapeLine).join('  \n');
  }
  return escapeLine(cleanText(shown.slice(start, end)));
}

function listItem(words: string, above = ''): string {
  const [own, previous] = [words, above].map((item) => ITEM_NUMBER.exec(item));
  if (!own) return `- ${escapeLine(words.replace(BULLET, ''))}`;
  let sign = previous?.[2] ?? own[2];
  // Markdown counts on whatever the numbers say, unless the sign changes. A list within a list breaks the count.
  if (previous && Number(own[1]) !== Number(previous[1]) + 1) sign = sign === '.' ? ')' : '.';
  return `${own[1]}${sign} ${escapeLine(words.slice(own[0].length))}`;
}

function dedented(code: string): string {
  const lines = code.split('\n');
  const common = lines.reduce(
    (least, line) => (/\S/.test(line) ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(common)).join('\n');
}
