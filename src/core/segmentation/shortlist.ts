import { solveGreedy } from './greedy.js';
import type { Problem } from './problem.js';

/** A problem with no more gaps than this is always searched whole. */
export const SHORTEST_LIST = 2000;

/** The problem with only its best `length` greedy cuts allowed. Its optimum is still as good as greedy's answer. */
export function shortlist(problem: Problem, length: number): Problem {
  const { gaps, maxLength } = problem;
  const count = Math.max(SHORTEST_LIST, length);
  // A maximum length bounds the search already, and may need any gap.
  if (gaps.length <= count || maxLength !== undefined) return problem;
  return { ...problem, gaps: [gaps[0], ...solveGreedy([problem], { count }), gaps[gaps.length - 1]] };
}
