import type { Problem } from './problem.js';

/** The product's bound on the work at each gap. Only text without any good cut reaches it. */
export const MAX_LIVE_STARTS = 256;

/** Larger than any gain, so that a segment under the minimum size is a last resort. */
const UNDERSIZE_COST = 1e7;

/**
 * The best cuts, ascending, by dynamic programming.
 *
 * A start stays live while the last segment of some best solution could begin there. Once cutting at gap t is
 * as good as running on from start s, the triangle inequality keeps it so for every later end, and s is dropped
 * as soon as a segment from t is long enough. The result is exact unless `maxLiveStarts` forces an eviction.
 */
export function solveOptimal(
  { sums, gaps, evidence, size, maxLength = Infinity }: Problem,
  cost: number,
  maxLiveStarts = Infinity,
): number[] {
  const last = gaps.length - 1;
  const { min = 0, max = Infinity } = size ?? {};
  const position = Float64Array.from(gaps, (gap) => size?.before[gap] ?? 0);
  const best = new Float64Array(gaps.length);
  const previous = new Int32Array(gaps.length);
  const value = new Float64Array(gaps.length);
  const beatenAt = new Float64Array(gaps.length).fill(Infinity);
  const live = new Int32Array(gaps.length);
  let liveCount = 1;

  for (let end = 1; end <= last; end++) {
    let top = -Infinity;
    let kept = 0;
    for (let index = 0; index < liveCount; index++) {
      const start = live[index];
      const length = position[end] - position[start];
      const tooLong = length > max || gaps[end] - gaps[start] > maxLength;
      if (position[end] - beatenAt[start] >= min || (tooLong && start < end - 1)) continue;
      live[kept++] = start;
      value[start] = best[start] + sums.norm(gaps[start], gaps[end]);
      const score = length < min ? value[start] - UNDERSIZE_COST : value[start];
      if (score > top) {
        top = score;
        previous[end] = start;
      }
    }
    best[end] = top - cost + (evidence?.[gaps[end]] ?? 0);

    let weakest = 0;
    for (let index = 0; index < kept; index++) {
      const start = live[index];
      if (value[start] < best[end]) beatenAt[start] = Math.min(beatenAt[start], position[end]);
      if (value[start] <= value[live[weakest]]) weakest = index;
    }
    if (kept >= maxLiveStarts) live.copyWithin(weakest, weakest + 1, kept--);
    live[kept] = end;
    liveCount = kept + 1;
  }

  const cuts: number[] = [];
  for (let start = previous[last]; start > 0; start = previous[start]) cuts.push(gaps[start]);
  return cuts.reverse();
}
