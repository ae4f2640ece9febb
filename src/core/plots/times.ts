import type { Analysis } from '../analysis/analysis.js';
import { locator } from '../analysis/whereabouts.js';
import { rounded } from './curve.js';

/** Speakers overlap by seconds. A clock that goes back by more has been started again. */
const LONGEST_OVERLAP = 120;

/** The seconds at each gap, if the document has one clock that runs through it. */
export function timesOf(analysis: Analysis): number[] | undefined {
  const locate = locator(analysis);
  const starts: number[] = [];
  const ends: number[] = [];
  for (const unit of analysis.units.keys()) {
    const { time = analysis.document.cues?.at(0)?.time } = locate(unit, unit + 1);
    const latest = starts.at(-1) ?? 0;
    if (!time || time.start < latest - LONGEST_OVERLAP) return undefined;
    starts.push(Math.max(latest, time.start));
    ends.push(Math.max(latest, time.start, time.end));
  }

  // The units of one cue share its time out.
  const times: number[] = [];
  for (let first = 0, next = 1; first < starts.length; first = next++) {
    while (starts[next] === starts[first]) next++;
    const duration = Math.min(ends[next - 1], starts.at(next) ?? Infinity) - starts[first];
    for (let unit = first; unit < next; unit++)
      times.push(starts[first] + (duration * (unit - first)) / (next - first));
  }
  const end = ends.at(-1) ?? 0;
  return end > times[0] ? [...times, end].map(rounded) : undefined;
}
