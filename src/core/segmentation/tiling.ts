import { countUpTo, inside } from '../lists/sorted.js';
import type { Options } from '../options/options.js';
import type { Problem } from './problem.js';

/** Each curve is indexed by gap, and is NaN where the gap lacks a whole window on one side. */
export interface TilingCurves {
  readonly coherence: Float64Array;
  readonly depth: Float64Array;
  /** The gaps where the depth is a local maximum, ascending. */
  readonly peaks: readonly number[];
  /** The least depth of a peak that is cut, at a penalty of 1. Infinite if there is no peak. */
  readonly threshold: number;
}

/** Cosines that differ by less are equal. Otherwise rounding would make valleys in flat text. */
const ROUNDING = 1e-9;
/** No depth is greater, since a cosine lies from -1 to 1. */
const DEEPEST = 2;

export function tilingCurves(
  coherence: Float64Array,
  { tilingOrder, tilingDeviations }: Pick<Options, 'tilingOrder' | 'tilingDeviations'>,
): TilingCurves {
  const depth = depthScores(coherence);
  const peaks = localMaxima(depth, tilingOrder);
  const heights = peaks.map((gap) => depth[gap]);
  return { coherence, depth, peaks, threshold: thresholdOf(heights, tilingDeviations) };
}

/**
 * The problem in which a cut gains just its depth, so that the greedy solver takes the deepest peaks first.
 * A peak moves to the nearest allowed gap within `reach` units. Other gaps lose, the shallowest most.
 */
export function tilingProblem(problem: Problem, { depth, peaks }: TilingCurves, reach: number): Problem {
  const { gaps } = problem;
  const evidence: Record<number, number> = {};
  for (const gap of gaps) evidence[gap] = (depth[gap] || 0) - DEEPEST;
  for (const peak of inside(peaks, gaps)) {
    const next = countUpTo(gaps, peak);
    const nearest = peak - gaps[next - 1] <= gaps[next] - peak ? gaps[next - 1] : gaps[next];
    if (Math.abs(nearest - peak) <= reach) evidence[nearest] = Math.max(evidence[nearest], depth[peak]);
  }
  return { ...problem, sums: { norm: () => 0, gain: () => 0 }, evidence };
}

/** The least gain of a cut in a tiling problem. A peak exactly on the threshold is cut. */
export function tilingCost({ threshold }: TilingCurves, penalty: number): number {
  return Math.max(0, threshold * penalty - ROUNDING);
}

/** How far each score lies below the mean of the two summits that are reached by climbing from it. */
function depthScores(scores: Float64Array): Float64Array {
  const left = summits(scores);
  const right = summits(scores.toReversed()).reverse();
  return scores.map((score, gap) => (left[gap] + right[gap]) / 2 - score);
}

function summits(scores: Float64Array): Float64Array {
  const heights = scores.slice();
  for (let gap = 1; gap < scores.length; gap++) {
    if (scores[gap - 1] > scores[gap] + ROUNDING) heights[gap] = heights[gap - 1];
  }
  return heights;
}

/**
 * Scores above all others within `order` places, the ends excluded. Of equal neighbours the first is kept:
 * to keep neither, as SciPy does, would lose each valley with a flat floor, and binary topics make many.
 */
function localMaxima(scores: Float64Array, order: number): number[] {
  const isPeak = (gap: number): boolean => {
    if (isNaN(scores[gap - 1] + scores[gap] + scores[gap + 1])) return false;
    for (let distance = 1; distance <= Math.min(order, scores.length); distance++) {
      if (scores[gap - distance] > scores[gap] - ROUNDING) return false;
      if (scores[gap + distance] > scores[gap] + ROUNDING) return false;
    }
    return true;
  };
  return [...scores.keys()].filter(isPeak);
}

function thresholdOf(heights: readonly number[], deviations: number): number {
  if (heights.length === 0) return Infinity;
  const mean = heights.reduce((sum, height) => sum + height, 0) / heights.length;
  const variance = heights.reduce((sum, height) => sum + (height - mean) ** 2, 0) / heights.length;
  return mean - deviations * Math.sqrt(variance);
}
