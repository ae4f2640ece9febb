import type { Analysis } from '../analysis/analysis.js';
import { locator } from '../analysis/whereabouts.js';
import type { Span } from '../document.js';
import { cleanText } from '../text/mask.js';
import { escapeInline, escapeLine } from './escape.js';
import type { Heading } from './headings.js';
import { formatTime } from './place.js';

/** A long turn is divided after about this many words. */
const PARAGRAPH_WORDS = 120;
const BULLET = /^[-*•◦▪‣–]\s+/;
const ITEM_NUMBER = /^\d{1,9}[.)] /;

/** Writes a document that is not Markdown anew: its words in paragraphs, without its own markup or cues. */
export function retype(analysis: Analysis, headings: readonly Heading[]): string {
  const { units, wordsBefore } = analysis;
  const locate = locator(analysis);
  const parts: string[] = [];
  let next = 0;
  for (let first = 0, end = 1; first < units.length; first = end++) {
    const { block } = units[first];
    const above: Heading[] = [];
    while (headings.at(next)?.unit === first) above.push(headings[next++]);
    for (const { line } of above) parts.push(line);
    if (block.kind === 'heading' && above.some(({ isOwn }) => isOwn)) continue;

    const isFull = (): boolean =>
      block.kind === 'speech' && wordsBefore[end] - wordsBefore[first] >= PARAGRAPH_WORDS;
    while (units.at(end)?.block === block && headings.at(next)?.unit !== end && !isFull()) end++;
    const span = { start: units[first].start, end: units[end - 1].end };
    if (block.kind === 'speech') {
      const { time } = locate(first, end);
      const opensTurn = above.length > 0 || units[first - 1]?.block !== block;
      const speaker = opensTurn && block.speaker !== undefined ? `**${escapeInline(block.speaker)}:** ` : '';
      const words = escapeLine(cleanText(analysis.document.masked.slice(span.start, span.end)));
      parts.push(`${time ? `(${formatTime(time.start)}) ` : ''}${speaker}${words}`);
    } else parts.push(written(analysis, first, span));
  }
  return parts.length > 0 ? `${parts.filter(Boolean).join('\n\n')}\n` : '';
}

function written(
  { document: { text, masked }, units }: Analysis,
  unit: number,
  { start, end }: Span,
): string {
  const { block } = units[unit];
  const lines = (): string[] =>
    text
      .slice(start, end)
      .trimEnd()
      .split(/\r\n?|\n/);
  if (block.kind === 'code' || block.kind === 'table') return fenced(lines().join('\n'));
  if (block.kind === 'boilerplate') {
    const body = lines().filter(
      (line, index) => index > 0 || line.toLowerCase() !== block.title.toLowerCase(),
    );
    return body.map(escapeLine).join('  \n');
  }
  const words = cleanText(masked.slice(start, end));
  if (block.kind !== 'list') return escapeLine(words);
  const number = ITEM_NUMBER.exec(words)?.[0];
  return (number ?? '- ') + escapeLine(words.replace(number ? ITEM_NUMBER : BULLET, ''));
}

function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}
