import type { Analysis } from '../analysis/analysis.js';
import { isProse, type Document } from '../document.js';
import { SeamsError } from '../errors.js';
import { captionFormatOf } from '../formats/transcript/signatures.js';
import { countUpTo } from '../lists/sorted.js';
import type { Segmentation } from '../outline/outline.js';
import { headingsOf, type MarkdownHeading } from './headings.js';

export interface Insertion {
  readonly offset: number;
  /** Whole lines, unless `breaksLine`. */
  readonly text: string;
  readonly headings: number;
  /** No line starts near these headings, so they can only go inside one. */
  readonly breaksLine: boolean;
}

/** Whether Markdown headings can be added to the text as it is. */
export function takesHeadings({ document, options: { inputFormat } }: Analysis): boolean {
  return (inputFormat === 'text' || inputFormat === 'markdown') && !captionFormatOf(document.text);
}

/** The headings that the document lacks. */
export function missingHeadings(analysis: Analysis, segmentation: Segmentation): Insertion[] {
  if (!takesHeadings(analysis)) {
    throw new SeamsError(
      'input',
      'Headings can be inserted only in plain text and Markdown. Export… makes a Markdown copy.',
    );
  }
  return insertionsFor(analysis, headingsOf(analysis, segmentation), ({ isOwn }) => !isOwn);
}

/** In order of offset. The headings that are not wanted still keep the others in their places. */
export function insertionsFor(
  analysis: Analysis,
  headings: readonly MarkdownHeading[],
  isWanted: (heading: MarkdownHeading) => boolean,
): Insertion[] {
  const { document, units, lineStarts } = analysis;
  const { text } = document;
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const byUnit = new Map<number, MarkdownHeading[]>();
  for (const heading of headings) byUnit.set(heading.unit, [...(byUnit.get(heading.unit) ?? []), heading]);
  const cuts = [...byUnit.keys()].map((unit) => units[unit].cut);
  const findLine = lineFinder(analysis);

  return [...byUnit.values()].flatMap((group, index) => {
    const lines = group.filter(isWanted).map(({ line }) => line + ending + ending);
    if (lines.length === 0) return [];
    const cut = cuts[index];
    // Half way to each neighbour, so that headings never meet or change order.
    const [from, to] = [
      ((cuts[index - 1] ?? -cut - 2) + cut) / 2,
      (cut + (cuts[index + 1] ?? text.length)) / 2,
    ];
    const lineStart = findLine(cut, from, to);
    const offset = lineStart ?? cut;
    const above = text.slice(lineStarts[countUpTo(lineStarts, offset - 1) - 1] ?? 0, offset);
    const before = lineStart === undefined ? ending + ending : /\S/.test(above) ? ending : '';
    return {
      offset,
      text: before + lines.join('') + headOfTable(document, offset, ending),
      headings: lines.length,
      breaksLine: lineStart === undefined,
    };
  });
}

/** A transcript's rows below a heading are a table again only under a head of their own. */
function headOfTable({ text, blocks }: Document, offset: number, ending: string): string {
  const head =
    text[offset] === '|' && blocks.findLast(({ kind, start }) => kind !== 'speech' && start <= offset);
  return head && head.kind === 'table' && head.end < offset ? text.slice(head.start, head.end) + ending : '';
}

/** Finds the start of the cut's own line, or else of the nearest that opens a sentence, or else of any line of prose. */
function lineFinder({
  document: { text, blocks },
  units,
  lineStarts,
  options,
}: Analysis): (cut: number, from: number, to: number) => number | undefined {
  const isMarkdown = options.inputFormat === 'markdown';
  const indent = /[^\S\r\n]*/y;
  const indentEnd = (lineStart: number): number => {
    indent.lastIndex = lineStart;
    indent.test(text);
    return indent.lastIndex;
  };
  const cuts = new Set(units.map(({ cut }) => cut));
  const blockStarts = blocks.map(({ start }) => start);
  const opensUnit = (start: number): boolean => cuts.has(start) || cuts.has(indentEnd(start));
  const isInProse = (start: number): boolean => {
    const block = blocks[countUpTo(blockStarts, start) - 1] as (typeof blocks)[number] | undefined;
    return block !== undefined && isProse(block) && start < block.end;
  };
  // After a heading, Markdown would no longer read an indented line as part of its list.
  const canFollowHeading = (start: number): boolean => !isMarkdown || indentEnd(start) - start < 2;

  return (cut, from, to) => {
    const own = lineStarts[countUpTo(lineStarts, cut) - 1];
    if (cut <= indentEnd(own) && canFollowHeading(own)) return own;
    const near = Array.from(lineStarts.subarray(countUpTo(lineStarts, from), countUpTo(lineStarts, to - 1)))
      .filter(canFollowHeading)
      .sort((a, b) => Math.abs(a - cut) - Math.abs(b - cut));
    return near.find(opensUnit) ?? near.find(isInProse);
  };
}
