import type { Analysis } from '../analysis/analysis.js';
import { constrain } from '../corrections/constraints.js';
import { nameBranches } from '../corrections/naming.js';
import { reportOn } from '../corrections/report.js';
import { spansBetween } from '../lists/sorted.js';
import type { SolveOptions } from '../options/options.js';
import { allowedGaps, forcedGaps, marksSection, type Constraints } from './gaps.js';
import { methodFor, type Level, type Method } from './methods.js';
import { describe, describeBlank } from './outline.js';
import type { Problem } from './problem.js';
import type { Segmentation } from './segmentation.js';
import { groupIntoParts, nest, type Branch } from './tree.js';

export const SEGMENTS: Level = { cost: 0.62, costWithEvidence: 2.6, depth: 1, minWords: 40 };
const SUBSECTIONS: Level = { cost: 0.46, costWithEvidence: 2.3, depth: 0.5, minWords: 80 };
/** In words. The longer a segment is than this, the more a reader needs subsections, and the less they cost. */
const LONG_SEGMENT = 600;
const LEAST_SHARE_OF_COST = 0.6;

export function segment(given: Analysis, options: SolveOptions): Segmentation {
  const { analysis, constraints, placements } = constrain(given, options.corrections);
  const { document, units } = analysis;
  if (units.length === 0) return { ...describeBlank(document.text), ...reportOn(analysis, placements) };
  const method = methodFor(analysis, options);
  const segments = spansBetween([...segmentStarts(given, options, method), units.length]).map(
    ([start, end]): Branch => ({
      start,
      end,
      origin: constraints.pins.has(start) && !marksSection(units[start]) ? 'pinned' : 'inferred',
      isSegment: true,
      children: subsections(analysis, start, end, options, method, constraints),
    }),
  );
  const { roots, covered } = nameBranches(nest(analysis, segments), placements);
  return { ...describe(analysis, roots), ...reportOn(analysis, placements, covered) };
}

/** The first unit of each segment, ascending. */
export function segmentStarts(
  analysis: Analysis,
  options: SolveOptions,
  method = methodFor(analysis, options),
): number[] {
  const problems = segmentProblems(analysis, options);
  const forced = problems.map(({ gaps }) => gaps[0]);
  const count = cutsWanted(problems, options);
  let cuts: number[];
  if (count === undefined) {
    cuts = problems.flatMap((problem) => method.atLevel(problem, SEGMENTS));
  } else {
    const places = problems.reduce((total, { gaps }) => total + gaps.length - 2, 0);
    cuts = method.forCount(
      count > places ? segmentProblems(analysis, { ...options, cutAt: 'unit' }) : problems,
      count,
    );
  }
  return [...forced, ...cuts].sort((a, b) => a - b);
}

/** A problem for each run between two forced cuts. Every method takes its places from these. */
export function segmentProblems(given: Analysis, options: SolveOptions): Problem[] {
  const { analysis, constraints } = constrain(given, options.corrections);
  return spansBetween([...forcedGaps(analysis.units, constraints), analysis.units.length]).map(
    ([start, end]) => ({
      sums: analysis.sums,
      gaps: allowedGaps(analysis, start, end, options, constraints),
      evidence: analysis.evidence?.segment,
      size: { before: analysis.wordsBefore, min: SEGMENTS.minWords },
      maxLength: options.maxLength,
    }),
  );
}

/** Beyond the forced ones. A run shorter than the target length takes no cuts away from the longer runs. */
function cutsWanted(
  problems: readonly Problem[],
  { sections, targetLength }: SolveOptions,
): number | undefined {
  if (sections !== undefined) return Math.max(0, sections - problems.length);
  if (targetLength === undefined) return undefined;
  const lengths = problems.map(({ gaps }) => gaps[gaps.length - 1] - gaps[0]);
  return Math.round(lengths.reduce((total, length) => total + Math.max(0, length / targetLength - 1), 0));
}

function subsections(
  analysis: Analysis,
  start: number,
  end: number,
  options: SolveOptions,
  method: Method,
  constraints: Constraints,
): readonly Branch[] {
  const { sums, evidence, wordsBefore } = analysis;
  const pins = constraints.subsectionPins.filter((gap) => start < gap && gap < end);
  const starts = spansBetween([start, ...pins, end]).flatMap(([first, last]) => {
    const words = wordsBefore[last] - wordsBefore[first];
    if (words < 2 * SUBSECTIONS.minWords) return [first];
    const problem: Problem = {
      sums,
      gaps: allowedGaps(analysis, first, last, options, constraints),
      evidence: evidence?.subsection,
      size: { before: wordsBefore, min: SUBSECTIONS.minWords },
    };
    const costWithEvidence =
      SUBSECTIONS.costWithEvidence *
      Math.min(1, Math.max(LEAST_SHARE_OF_COST, Math.cbrt(LONG_SEGMENT / words)));
    return [first, ...method.atLevel(problem, { ...SUBSECTIONS, costWithEvidence })];
  });
  if (starts.length === 1) return [];
  return groupIntoParts(
    analysis,
    spansBetween([...starts, end]).map(([start, end]) => ({
      start,
      end,
      origin: pins.includes(start) ? 'pinned' : 'inferred',
      isSegment: false,
      children: [],
    })),
  );
}
