import type { Analysis } from '../analysis/analysis.js';
import type { Document } from '../document.js';
import type { SolveOptions } from '../options/options.js';
import { isWhiteSpace } from '../text/characters.js';
import { isReferenceList } from '../text/references.js';
import { opensBlock, type Unit } from '../text/units.js';

/** A paragraph is cut inside only when it has more words than this, or is most of the text. */
const LONGEST_PARAGRAPH = 800;
const MOST_OF_TEXT = 0.6;

/** The user's corrections, as gaps. They come before anything that the text says. */
export interface Constraints {
  /** A segment starts at each. */
  readonly pins: ReadonlySet<number>;
  /** Ascending. A subsection starts at each, unless a segment does. */
  readonly subsectionPins: readonly number[];
  /** No pin is among them. */
  readonly forbidden: ReadonlySet<number>;
}

/** The gaps where a segment must start: the text's start, each pin, each heading, and both edges of boilerplate. */
export function forcedGaps(units: readonly Unit[], constraints?: Constraints): number[] {
  return [...units.keys()].filter((gap) => {
    if (gap === 0 || constraints?.pins.has(gap)) return true;
    const isMarked = marksSection(units[gap]) || units[gap - 1].block.kind === 'boilerplate';
    return isMarked && !constraints?.forbidden.has(gap);
  });
}

export function marksSection({ block }: Unit): boolean {
  return block.kind === 'heading' || block.kind === 'boilerplate';
}

/** The gaps from `start` to `end`, both included, where a cut is allowed. No forced gap may lie between them. */
export function allowedGaps(
  { document, units, wordsBefore }: Analysis,
  start: number,
  end: number,
  { cutAt, maxLength = Infinity }: Pick<SolveOptions, 'cutAt' | 'maxLength'>,
  { forbidden }: Constraints,
): number[] {
  const { block } = units[start];
  const keepsWhole = cutAt === 'paragraph' && end - start <= maxLength && block.kind === 'heading';
  if (keepsWhole && isReferenceList(document.masked, block, units[end - 1].end)) return [start, end];
  const longest =
    cutAt === 'unit' ? 0 : Math.min(LONGEST_PARAGRAPH, MOST_OF_TEXT * wordsBefore[units.length]);
  const gaps = [start];
  const divide = (first: number, last: number, rank: number): void => {
    for (let gap = first + 1, from = first; gap <= last; gap++) {
      if (gap < last && rankOfGap(units, gap) !== rank) continue;
      const tooLong = wordsBefore[gap] - wordsBefore[from] > longest || gap - from > maxLength;
      if (rank < Rank.unit && tooLong) divide(from, gap, rank + 1);
      if (gap < last && !forbidden.has(gap) && !isInGutter(document, units[gap].cut)) gaps.push(gap);
      from = gap;
    }
  };
  divide(start, end, Rank.paragraph);
  gaps.push(end);
  return gaps;
}

/** Columns that stand side by side are reordered in the masked text, so a unit may start between them. */
function isInGutter({ text, masked }: Document, offset: number): boolean {
  return text[offset] !== masked[offset] && isWhiteSpace(text.charCodeAt(offset));
}

/** Worse places are used only inside an overlong run. So a list or a listing stays with the text that introduces it. */
const Rank = { paragraph: 0, block: 1, unit: 2, never: 3 };

function rankOfGap(units: readonly Unit[], gap: number): number {
  if (units[gap - 1].block.kind === 'heading') return Rank.never;
  if (units[gap].block.kind === 'speech') return Rank.paragraph;
  if (!opensBlock(units[gap])) return Rank.unit;
  return units[gap].block.kind === 'prose' ? Rank.paragraph : Rank.block;
}
