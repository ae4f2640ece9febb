import type { Analysis } from '../analysis/analysis.js';
import type { SolveOptions } from '../options.js';
import { solveForCount } from './count.js';
import { allowedGaps, forcedGaps, spansBetween } from './gaps.js';
import { MAX_LIVE_STARTS, solveOptimal } from './optimal.js';
import { describe, describeBlank } from './outline.js';
import type { Problem } from './problem.js';
import type { Segmentation } from './segmentation.js';
import { groupIntoParts, nest, type Branch } from './tree.js';

/** The cost of a cut at a penalty of 1, and the fewest words on each side of one. */
interface Level {
  readonly cost: number;
  readonly costWithEvidence: number;
  readonly minWords: number;
}

const SEGMENTS: Level = { cost: 0.59, costWithEvidence: 2.9, minWords: 40 };
const SUBSECTIONS: Level = { cost: 0.44, costWithEvidence: 2.3, minWords: 80 };

export function segment(analysis: Analysis, options: SolveOptions): Segmentation {
  if (analysis.units.length === 0) return describeBlank(analysis.document.text);
  const segments = spansBetween([...segmentStarts(analysis, options), analysis.units.length]).map(
    ([start, end]): Branch => ({
      start,
      end,
      origin: 'inferred',
      isSegment: true,
      children: subsections(analysis, start, end, options),
    }),
  );
  return describe(analysis, nest(analysis, segments));
}

/** The first unit of each segment, ascending. */
export function segmentStarts(analysis: Analysis, { penalty, sections, cutAt }: SolveOptions): number[] {
  const forced = forcedGaps(analysis.units);
  const problemsAt = (places: SolveOptions['cutAt']): Problem[] =>
    spansBetween([...forced, analysis.units.length]).map(([start, end]) => ({
      sums: analysis.sums,
      gaps: allowedGaps(analysis, start, end, places),
      evidence: analysis.evidence?.segment,
      size: { before: analysis.wordsBefore, min: SEGMENTS.minWords },
    }));

  const problems = problemsAt(cutAt);
  let cuts: number[];
  if (sections === undefined) {
    cuts = problems.flatMap((problem) =>
      solveOptimal(problem, costOf(SEGMENTS, analysis) * penalty, MAX_LIVE_STARTS),
    );
  } else {
    const paragraphs = problems.reduce((count, { gaps }) => count + gaps.length - 1, 0);
    cuts = solveForCount(sections > paragraphs ? problemsAt('unit') : problems, sections - forced.length);
  }
  return [...forced, ...cuts].sort((a, b) => a - b);
}

function subsections(
  analysis: Analysis,
  start: number,
  end: number,
  options: SolveOptions,
): readonly Branch[] {
  const { sums, evidence, wordsBefore } = analysis;
  if (wordsBefore[end] - wordsBefore[start] < 2 * SUBSECTIONS.minWords) return [];
  const problem: Problem = {
    sums,
    gaps: allowedGaps(analysis, start, end, options.cutAt),
    evidence: evidence?.subsection,
    size: { before: wordsBefore, min: SUBSECTIONS.minWords },
  };
  const cuts = solveOptimal(problem, costOf(SUBSECTIONS, analysis) * options.penalty, MAX_LIVE_STARTS);
  if (cuts.length === 0) return [];
  const pieces = spansBetween([start, ...cuts, end]);
  return groupIntoParts(
    analysis,
    pieces.map(([start, end]) => ({ start, end, origin: 'inferred', isSegment: false, children: [] })),
  );
}

function costOf(level: Level, { evidence }: Analysis): number {
  return evidence ? level.costWithEvidence : level.cost;
}
