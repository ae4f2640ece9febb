import { countUpTo } from '../text/sorted.js';
import { solveGreedy } from './greedy.js';
import { MAX_LIVE_STARTS, solveOptimal } from './optimal.js';
import type { Problem } from './problem.js';

const COSTS = { lowest: -20, highest: 1000 };
const BISECTIONS = 16;
/** A run with more gaps than `fewest` is searched only at the best greedy cuts: that many, or `perCut` for each wanted. */
const SHORTLIST = { fewest: 2000, perCut: 16 };

/** `count` optimal cuts over all the problems, ascending: fewer if their gaps allow no more, more if `maxLength` needs it. */
export function solveForCount(problems: readonly Problem[], count: number): number[] {
  const candidates = shortlist(problems, count);
  const solveAt = (cost: number): number[] =>
    candidates.flatMap((problem) => solveOptimal(problem, cost, MAX_LIVE_STARTS));
  let cuts = problems.some(hasMaxLength) ? solveAt(COSTS.highest) : [];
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

/** A high cost defeats the solver's pruning, and the search tries several. Few long segments need few candidates. */
function shortlist(problems: readonly Problem[], count: number): readonly Problem[] {
  const length = Math.max(SHORTLIST.fewest, SHORTLIST.perCut * count);
  return problems.map((problem) => {
    const { gaps } = problem;
    if (count <= 0 || gaps.length <= length || hasMaxLength(problem)) return problem;
    return {
      ...problem,
      gaps: [gaps[0], ...solveGreedy([problem], { count: length }), gaps[gaps.length - 1]],
    };
  });
}

function hasMaxLength({ maxLength }: Problem): boolean {
  return maxLength !== undefined;
}

function divideAt(problem: Problem, cuts: readonly number[]): Problem[] {
  const { gaps } = problem;
  const inside = cuts.slice(countUpTo(cuts, gaps[0]), countUpTo(cuts, gaps[gaps.length - 1] - 1));
  const edges = [0, ...inside.map((cut) => countUpTo(gaps, cut) - 1), gaps.length - 1];
  return edges.slice(1).map((last, index) => ({ ...problem, gaps: gaps.slice(edges[index], last + 1) }));
}
