import type { Analysis } from '../analysis/analysis.js';
import { findAnchor } from './anchors.js';
import type { Correction, Loss } from './correction.js';

/** A correction and its gaps in the present text. */
export interface Placed<Kind extends Correction = Correction> {
  readonly correction: Kind;
  readonly start: number;
  readonly end?: number;
  readonly lost?: never;
}

export type Placement = Placed | { readonly correction: Correction; readonly lost: Loss };

/** Every change of penalty solves again, and an anchor in edited text is slow to find. */
const known = new WeakMap<Analysis, Map<string, Placement>>();

export function place(analysis: Analysis, corrections: readonly Correction[] = []): Placement[] {
  const placements = known.get(analysis) ?? new Map<string, Placement>();
  known.set(analysis, placements);
  return corrections.map((correction) => {
    const key = JSON.stringify(correction);
    const placement = placements.get(key) ?? placeOne(analysis, correction);
    placements.set(key, placement);
    return { ...placement, correction };
  });
}

export function isPlaced(placement: Placement): placement is Placed {
  return placement.lost === undefined;
}

function placeOne(analysis: Analysis, correction: Correction): Placement {
  const start = findAnchor(analysis, correction.at, 'after');
  const end = 'to' in correction && correction.to ? findAnchor(analysis, correction.to, 'before') : undefined;
  if (typeof start === 'string') return { correction, lost: start };
  if (typeof end === 'string') return { correction, lost: end };
  if (start >= (end ?? analysis.units.length)) return { correction, lost: 'gone' };
  return { correction, start, end };
}
