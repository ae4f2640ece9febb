import type { Document } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import { skipBlank } from '../text/characters.js';

/** In seconds. Nearer to its start than this, a cue's own time is better than a guess. */
const NEAR = 20;
/** In characters a second. A turn that seems slower has a pause after it. The last turn's end is not stated. */
const PACE = { slowest: 8, usual: 15 };

/**
 * A transcript may time only the start of each turn, and a turn may take minutes.
 * Returns a function that estimates when an offset far into a turn is spoken, in whole seconds.
 */
export function timeEstimator({ masked, cues = [] }: Document): (offset: number) => number | undefined {
  const starts = cues.map(({ start }) => start);
  return (offset) => {
    const index = countUpTo(starts, offset - 1) - 1;
    if (index < 0) return undefined;
    const { start, end, time } = cues[index];
    const isOpen = index === cues.length - 1 && time.end === time.start;
    if (!isOpen && skipBlank(masked, offset, end) >= end) return undefined;
    const words = skipBlank(masked, start, end);
    const pace = isOpen ? PACE.usual : Math.max(PACE.slowest, (end - words) / (time.end - time.start));
    const seconds = (offset - words) / pace;
    return seconds >= NEAR ? Math.floor(time.start + seconds) : undefined;
  };
}
