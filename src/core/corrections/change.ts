import type { Correction } from './correction.js';

/** One step from a list of corrections to another. */
export interface Change {
  readonly from: readonly Correction[];
  readonly to: readonly Correction[];
}

/** Makes the change to a list that may have changed too, by a pull or in another window. Both changes hold. */
export function applyChange(current: readonly Correction[], { from, to }: Change): Correction[] {
  const [was, is] = [byContent(from), byContent(current)];
  const wanted = [...byContent(to)].filter(([key]) => is.has(key) || !was.has(key));
  const arrived = [...is].filter(([key]) => !was.has(key));
  return [...new Map([...wanted, ...arrived]).values()];
}

export function reversed({ from, to }: Change): Change {
  return { from: to, to: from };
}

function byContent(corrections: readonly Correction[]): Map<string, Correction> {
  return new Map(corrections.map((correction) => [JSON.stringify(correction), correction]));
}
