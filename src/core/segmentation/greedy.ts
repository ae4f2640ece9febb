import { countUpTo } from '../text/sorted.js';
import type { Problem } from './problem.js';

export interface GreedyCut {
  readonly gap: number;
  /** What the cut added to the objective when it was made, evidence included and cost not. */
  readonly gain: number;
}

/** A run between two cuts, as indices into its problem's gaps, with the best place to divide it. */
interface Run {
  readonly problem: Problem;
  readonly first: number;
  readonly last: number;
  readonly split: number;
  readonly gain: number;
}

/** Yields the best single cut among all the problems, then the best given that one, until none is allowed. */
export function* greedyCuts(problems: readonly Problem[]): Generator<GreedyCut, void> {
  // Ascending by gain, so that the best run is taken from the end.
  const runs: Run[] = [];
  const gains: number[] = [];
  const offer = (problem: Problem, first: number, last: number): void => {
    const run = bestSplit(problem, first, last);
    if (run === undefined) return;
    const rank = countUpTo(gains, run.gain);
    runs.splice(rank, 0, run);
    gains.splice(rank, 0, run.gain);
  };

  for (const problem of problems) offer(problem, 0, problem.gaps.length - 1);
  for (let run = runs.pop(); run; run = runs.pop()) {
    gains.pop();
    yield { gap: run.problem.gaps[run.split], gain: run.gain };
    offer(run.problem, run.first, run.split);
    offer(run.problem, run.split, run.last);
  }
}

/** The first `count` greedy cuts, ascending. Fewer if the problems allow no more. */
export function bestCuts(problems: readonly Problem[], count: number): number[] {
  const cuts: number[] = [];
  const source = greedyCuts(problems);
  while (cuts.length < count) {
    const { value } = source.next();
    if (!value) break;
    cuts.push(value.gap);
  }
  return cuts.sort((a, b) => a - b);
}

function bestSplit(problem: Problem, first: number, last: number): Run | undefined {
  const { sums, gaps, evidence, size } = problem;
  const [start, end] = [gaps[first], gaps[last]];
  const whole = sums.norm(start, end);
  let split = -1;
  let top = -Infinity;
  for (let index = first + 1; index < last; index++) {
    const gap = gaps[index];
    if (
      size?.min &&
      Math.min(size.before[gap] - size.before[start], size.before[end] - size.before[gap]) < size.min
    ) {
      continue;
    }
    const gain = sums.norm(start, gap) + sums.norm(gap, end) - whole + (evidence?.[gap] ?? 0);
    if (gain > top) [split, top] = [index, gain];
  }
  return split < 0 ? undefined : { problem, first, last, split, gain: top };
}
