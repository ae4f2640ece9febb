import type { Problem } from './problem.js';

/** The product's bound on the work at each gap. Only text without any good cut reaches it. */
export const MAX_LIVE_STARTS = 256;

/** Larger than any gain, so that a segment under the minimum size is a last resort. */
const UNDERSIZE_COST = 1e7;

/** Every live start is measured at one gap in this many. */
const CHECKPOINT_INTERVAL = 8;

/**
 * The best cuts, ascending, by dynamic programming.
 *
 * A start stays live while the last segment of some best solution could begin there. Once cutting at gap t is
 * as good as running on from start s, the triangle inequality keeps it so for every later end, and s is dropped
 * as soon as a segment from t is long enough. The result is exact unless `maxLiveStarts` forces an eviction.
 *
 * The same inequality bounds what any start has gained since the last checkpoint. Between checkpoints, a start
 * is measured only if that bound could take it past the leader.
 */
export function solveOptimal(
  { sums, gaps, evidence, size, maxLength = Infinity }: Problem,
  cost: number,
  maxLiveStarts = Infinity,
): number[] {
  const last = gaps.length - 1;
  const { min = 0, max = Infinity } = size ?? {};
  const position = new Float64Array(gaps.length);
  if (size) for (let index = 0; index <= last; index++) position[index] = size.before[gaps[index]];
  const best = new Float64Array(gaps.length);
  const previous = new Int32Array(gaps.length);
  const value = new Float64Array(gaps.length);
  const beatenAt = new Float64Array(gaps.length).fill(Infinity);
  const atCheckpoint = new Float64Array(gaps.length).fill(Infinity);
  const live = new Int32Array(gaps.length);
  let liveCount = 1;

  for (let end = 1; end <= last; end++) {
    let kept = 0;
    let leader = 0;
    for (let index = 0; index < liveCount; index++) {
      const start = live[index];
      const tooLong = position[end] - position[start] > max || gaps[end] - gaps[start] > maxLength;
      if (position[end] - beatenAt[start] >= min || (tooLong && start < end - 1)) continue;
      if (start === previous[end - 1]) leader = kept;
      live[kept++] = start;
    }

    const sinceCheckpoint = end % CHECKPOINT_INTERVAL;
    const mostGained = sinceCheckpoint === 0 ? Infinity : sums.norm(gaps[end - sinceCheckpoint], gaps[end]);
    let top = -Infinity;
    // The last gap's leader goes first, to set a high mark.
    for (let turn = 0, index = leader; turn < kept; turn++, index = index + 1 < kept ? index + 1 : 0) {
      const start = live[index];
      value[start] = atCheckpoint[start] + mostGained;
      if (value[start] < top) continue;
      value[start] = best[start] + sums.norm(gaps[start], gaps[end]);
      if (sinceCheckpoint === 0) atCheckpoint[start] = value[start];
      const score = position[end] - position[start] < min ? value[start] - UNDERSIZE_COST : value[start];
      if (score > top) {
        top = score;
        previous[end] = start;
      }
    }
    best[end] = top - cost + (evidence?.[gaps[end]] ?? 0);

    for (let index = 0; index < kept; index++) {
      const start = live[index];
      if (value[start] < best[end]) beatenAt[start] = Math.min(beatenAt[start], position[end]);
    }
    // Between checkpoints some values are only bounds, which would favour old starts.
    while (sinceCheckpoint === 0 && kept >= maxLiveStarts) {
      let weakest = 0;
      for (let index = 1; index < kept; index++)
        if (value[live[index]] <= value[live[weakest]]) weakest = index;
      live.copyWithin(weakest, weakest + 1, kept--);
    }
    live[kept] = end;
    liveCount = kept + 1;
  }

  const cuts: number[] = [];
  for (let start = previous[last]; start > 0; start = previous[start]) cuts.push(gaps[start]);
  return cuts.reverse();
}
