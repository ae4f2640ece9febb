import type { Document } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import { cleanText } from '../text/mask.js';

/** In seconds. Nearer to its start than this, a cue's own time is better than a guess. */
const NEAR = 20;
/** In characters a second, for a transcript's last turn, whose end is not stated. */
const USUAL_PACE = 15;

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
    const [before, all] = [offset, end].map((to) => cleanText(masked.slice(start, to)).length);
    const isOpen = index === cues.length - 1 && time.end === time.start;
    if (before >= all && !isOpen) return undefined;
    const seconds = isOpen ? before / USUAL_PACE : ((time.end - time.start) * before) / all;
    return seconds >= NEAR ? Math.floor(time.start + seconds) : undefined;
  };
}
