import type { Curve } from './plots.js';

/** Gaps whose value is NaN are left out. */
export function curveOf(gaps: Iterable<number>, valueAt: (gap: number) => number): Curve {
  const curve = { gaps: [] as number[], values: [] as number[] };
  for (const gap of gaps) {
    const value = valueAt(gap);
    if (Number.isNaN(value)) continue;
    curve.gaps.push(gap);
    curve.values.push(rounded(value));
  }
  return curve;
}

/** Finer than a plot shows, and a third as long in JSON. */
export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}
