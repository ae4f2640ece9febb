import { countUpTo } from '../lists/sorted.js';

/** Two segmentations of `length` units, each as the ascending first units of its sections, beginning with 0. */
export interface Comparison {
  readonly truth: readonly number[];
  readonly found: readonly number[];
  readonly length: number;
}

/** In percent, apart from `cutRatio`. Errors are means over documents, and the rest are pooled over them. */
export interface Scores {
  readonly pk: number;
  readonly windowDiff: number;
  readonly exactF1: number;
  /** A cut counts as right within a tenth of the document's mean true section. */
  readonly nearF1: number;
  /** Cuts made for each true cut. */
  readonly cutRatio: number;
}

export function score(comparisons: readonly Comparison[]): Scores {
  const total = (measure: (comparison: Comparison) => number): number =>
    comparisons.reduce((sum, comparison) => sum + measure(comparison), 0);
  const trueCuts = total(({ truth }) => truth.length - 1);
  const madeCuts = total(({ found }) => found.length - 1);
  const f1 = (hits: number): number =>
    trueCuts + madeCuts === 0 ? 100 : (200 * hits) / (trueCuts + madeCuts);
  return {
    pk: (100 * total((comparison) => pk(comparison))) / comparisons.length,
    windowDiff: (100 * total(windowDiff)) / comparisons.length,
    exactF1: f1(total((comparison) => hits(comparison, 0))),
    nearF1: f1(total((each) => hits(each, Math.floor(each.length / each.truth.length / 10)))),
    cutRatio: madeCuts / trueCuts,
  };
}

/** How often the two disagree on whether units `window` apart share a section (Beeferman et al. 1999). */
export function pk(comparison: Comparison, window = halfSection(comparison)): number {
  return shareOfWindows(comparison, window, (trueCuts, foundCuts) => trueCuts > 0 !== foundCuts > 0);
}

/** How often the two disagree on the number of cuts in a window (Pevzner and Hearst 2002). */
function windowDiff(comparison: Comparison): number {
  return shareOfWindows(comparison, halfSection(comparison), (trueCuts, foundCuts) => trueCuts !== foundCuts);
}

/** Halves round to even, as in the Python that published figures come from. */
function halfSection({ truth, length }: Comparison): number {
  const half = length / truth.length / 2;
  return Math.max(2, half % 1 === 0.5 ? 2 * Math.round(half / 2) : Math.round(half));
}

function shareOfWindows(
  { truth, found, length }: Comparison,
  window: number,
  disagree: (trueCuts: number, foundCuts: number) => boolean,
): number {
  const cutsIn = (starts: readonly number[], from: number): number =>
    countUpTo(starts, from + window) - countUpTo(starts, from);
  let errors = 0;
  for (let from = 0; from + window < length; from++)
    if (disagree(cutsIn(truth, from), cutsIn(found, from))) errors++;
  return length > window ? errors / (length - window) : 0;
}

/** True and found cuts are matched one to one. */
function hits({ truth, found }: Comparison, tolerance: number): number {
  let count = 0;
  let next = 1;
  for (const cut of truth.slice(1)) {
    while (next < found.length && found[next] < cut - tolerance) next++;
    if (next < found.length && found[next] <= cut + tolerance) {
      count++;
      next++;
    }
  }
  return count;
}
