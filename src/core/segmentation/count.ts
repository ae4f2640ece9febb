import { countUpTo } from '../text/sorted.js';
import { bestCuts } from './greedy.js';
import { MAX_LIVE_STARTS, solveOptimal } from './optimal.js';
import type { Problem } from './problem.js';

const COSTS = { lowest: -20, highest: 1000 };
const BISECTIONS = 16;

/** Exactly `count` cuts over all the problems, ascending, or as many as their gaps allow. */
export function solveForCount(problems: readonly Problem[], count: number): number[] {
  if (count <= 0) return [];
  let cuts: number[] = [];
  // Bisecting the cost's inverse hyperbolic sine spends the steps near 0, where most answers lie.
  let [low, high] = [Math.asinh(COSTS.lowest), Math.asinh(COSTS.highest)];
  for (let step = 0; step < BISECTIONS && cuts.length < count; step++) {
    const middle = (low + high) / 2;
    const found = problems.flatMap((problem) => solveOptimal(problem, Math.sinh(middle), MAX_LIVE_STARTS));
    if (found.length > count) low = middle;
    else [high, cuts] = [middle, found];
  }
  // No cost gives some counts. The rest are added singly, under the minimum size only if they must be.
  cuts = addCuts(problems, cuts, count);
  return addCuts(
    problems.map((problem) => ({ ...problem, size: undefined })),
    cuts,
    count,
  );
}

function addCuts(problems: readonly Problem[], cuts: number[], count: number): number[] {
  if (cuts.length === count) return cuts;
  const pieces = problems.flatMap((problem) => divideAt(problem, cuts));
  return [...cuts, ...bestCuts(pieces, count - cuts.length)].sort((a, b) => a - b);
}

function divideAt(problem: Problem, cuts: readonly number[]): Problem[] {
  const { gaps } = problem;
  const inside = cuts.slice(countUpTo(cuts, gaps[0]), countUpTo(cuts, gaps[gaps.length - 1] - 1));
  const edges = [0, ...inside.map((cut) => countUpTo(gaps, cut) - 1), gaps.length - 1];
  return edges.slice(1).map((last, index) => ({ ...problem, gaps: gaps.slice(edges[index], last + 1) }));
}
