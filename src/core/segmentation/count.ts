import { countUpTo, inside, spansBetween } from '../lists/sorted.js';
import { solveGreedy } from './greedy.js';
import { MAX_LIVE_STARTS, solveOptimal } from './optimal.js';
import type { Problem } from './problem.js';
import { shortlist } from './shortlist.js';

const COSTS = { lowest: -20, highest: 1000 };
const BISECTIONS = 16;
/** The candidates that a long run keeps for each cut that is wanted. */
const CANDIDATES_PER_CUT = 16;

/** `count` optimal cuts over all the problems, ascending: fewer if their gaps allow no more, more if `maxLength` needs it. */
export function solveForCount(
  problems: readonly Problem[],
  count: number,
  maxLiveStarts = MAX_LIVE_STARTS,
): number[] {
  // A high cost defeats the pruning, and the search tries several. Few long segments need few candidates.
  const candidates =
    count > 0 ? problems.map((problem) => shortlist(problem, CANDIDATES_PER_CUT * count)) : problems;
  const solveAt = (cost: number): number[] =>
    candidates.flatMap((problem) => solveOptimal(problem, cost, maxLiveStarts));
  let cuts = problems.some(({ maxLength }) => maxLength !== undefined) ? solveAt(COSTS.highest) : [];
  // Bisecting the cost's inverse hyperbolic sine spends the steps near 0, where most answers lie.
  let [low, high] = [Math.asinh(COSTS.lowest), Math.asinh(COSTS.highest)];
  for (let step = 0; step < BISECTIONS && cuts.length < count; step++) {
    const middle = (low + high) / 2;
    const found = solveAt(Math.sinh(middle));
    if (found.length > count) low = middle;
    else [high, cuts] = [middle, found];
  }
  // No cost gives some counts.
  return cuts.length >= count ? cuts : extendToCount(problems, cuts, count);
}

/** Adds greedy cuts singly, under the minimum size only if they must be. */
export function extendToCount(
  problems: readonly Problem[],
  cuts: readonly number[],
  count: number,
): number[] {
  const extended = addCuts(problems, cuts, count);
  if (extended.length >= count) return extended;
  const unlimited = problems.map((problem) => ({ ...problem, size: undefined }));
  return addCuts(unlimited, extended, count);
}

function addCuts(problems: readonly Problem[], cuts: readonly number[], count: number): number[] {
  const pieces = problems.flatMap((problem) => divideAt(problem, cuts));
  return [...cuts, ...solveGreedy(pieces, { count: count - cuts.length })].sort((a, b) => a - b);
}

function divideAt(problem: Problem, cuts: readonly number[]): Problem[] {
  const { gaps } = problem;

  const edges = [0, ...inside(cuts, gaps).map((cut) => countUpTo(gaps, cut) - 1), gaps.length - 1];
  return spansBetween(edges).map(([first, last]) => ({ ...problem, gaps: gaps.slice(first, last + 1) }));
}
