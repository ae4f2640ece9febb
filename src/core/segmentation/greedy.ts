import { countUpTo } from '../lists/sorted.js';
import type { Problem } from './problem.js';

/**
 * The product's bound on how often a gap is searched. Text without any good cut is best cut near its edge, again
 * and again, which is quadratic. So a long run that is this many divisions deep is cut in its middle half.
 */
const MAX_DEPTH = 48;
const LONG_RUN = 256;
/** Gains that differ only by rounding are ties, and this share of the shorter half gives them to the even cut. */
const EVENNESS = 1e-10;

export interface GreedyCut {
  readonly gap: number;
  /** What the cut added to the objective when it was made, evidence included and cost not. */
  readonly gain: number;
}

export interface GreedyLimits {
  /** Stop at the first cut that gains less. */
  readonly cost?: number;
  readonly count?: number;
  readonly maxDepth?: number;
}

/** A run between two cuts, as indices into its problem's gaps. */
interface Run {
  readonly problem: Problem;
  readonly first: number;
  readonly last: number;
  readonly depth: number;
}

interface Split {
  readonly run: Run;
  readonly at: number;
  readonly gain: number;
  readonly rank: number;
}

/**
 * The best single cut among all the problems, then the best given that one, in the order made.
 * A run over its problem's `maxLength` is divided whatever the limits say.
 */
export function greedyCuts(
  problems: readonly Problem[],
  { cost = -Infinity, count = Infinity, maxDepth = MAX_DEPTH }: GreedyLimits,
): GreedyCut[] {
  // Ascending by rank, so that the best split is taken from the end.
  const splits: Split[] = [];
  const ranks: number[] = [];
  const offer = (run: Run): void => {
    const split = chooseSplit(run, cost, maxDepth);
    if (split === undefined) return;
    const place = countUpTo(ranks, split.rank);
    splits.splice(place, 0, split);
    ranks.splice(place, 0, split.rank);
  };

  const cuts: GreedyCut[] = [];
  for (const problem of problems) offer({ problem, first: 0, last: problem.gaps.length - 1, depth: 0 });
  for (let split = splits.pop(); split; split = splits.pop()) {
    if (ranks.pop() !== Infinity && cuts.length >= count) break;
    const { run, at, gain } = split;
    cuts.push({ gap: run.problem.gaps[at], gain });
    offer({ ...run, last: at, depth: run.depth + 1 });
    offer({ ...run, first: at, depth: run.depth + 1 });
  }
  return cuts;
}

/** The gaps of the greedy cuts, ascending. */
export function solveGreedy(problems: readonly Problem[], limits: GreedyLimits): number[] {
  return greedyCuts(problems, limits)
    .map(({ gap }) => gap)
    .sort((a, b) => a - b);
}

/** What the first greedy step maximises: for each place where a cut is allowed, the gain of cutting only there. */
export function firstStepGains({ sums, gaps, evidence }: Problem): GreedyCut[] {
  const [start, end] = [gaps[0], gaps[gaps.length - 1]];
  return gaps.slice(1, -1).map((gap) => ({ gap, gain: sums.gain(start, gap, end) + (evidence?.[gap] ?? 0) }));
}

function chooseSplit(run: Run, cost: number, maxDepth: number): Split | undefined {
  const { problem, first, last, depth } = run;
  const margin = depth > maxDepth && last - first > LONG_RUN ? (last - first) >> 2 : 1;
  const min = problem.size?.min ?? 0;
  if (problem.gaps[last] - problem.gaps[first] > (problem.maxLength ?? Infinity)) {
    const split = bestSplit(run, margin, min) ?? bestSplit(run, margin, 0);
    return split && { ...split, rank: Infinity };
  }
  let split = bestSplit(run, margin, min);
  if (margin > 1 && (!split || split.gain < cost)) split = bestSplit(run, 1, min);
  return split && split.gain >= cost ? split : undefined;
}

function bestSplit(run: Run, margin: number, min: number): Split | undefined {
  const { first, last } = run;
  const { sums, gaps, evidence, size } = run.problem;
  const [start, end] = [gaps[first], gaps[last]];
  const whole = sums.norm(start, end);
  let best: Split | undefined;
  for (let at = first + margin; at <= last - margin; at++) {
    const gap = gaps[at];
    if (size && Math.min(size.before[gap] - size.before[start], size.before[end] - size.before[gap]) < min) {
      continue;
    }
    const left = sums.norm(start, gap);
    const right = sums.norm(gap, end);
    const gain = left + right - whole + (evidence?.[gap] ?? 0);
    const rank = gain + EVENNESS * Math.min(left, right);
    if (!best || rank > best.rank || (rank === best.rank && at + best.at < first + last)) {
      best = { run, at, gain, rank };
    }
  }
  return best;
}
