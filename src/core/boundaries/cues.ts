import type { Ragged } from '../lists/ragged.js';

const OPENING = 14;
const CLOSING = 2;

export const CUES_PER_UNIT = OPENING + CLOSING;

/** The first and last token ids of each unit, where phrases such as "moving on" stand. 0 pads a short unit. */
export function cuesOf({ values, offsets }: Ragged): Int32Array {
  const cues = new Int32Array((offsets.length - 1) * CUES_PER_UNIT);
  for (let unit = 0; unit + 1 < offsets.length; unit++) {
    const [start, end] = [offsets[unit], offsets[unit + 1]];
    const row = unit * CUES_PER_UNIT;
    for (let at = 0; at < OPENING && start + at < end; at++) cues[row + at] = values[start + at];
    for (let at = 1; at <= CLOSING && end - at >= start; at++)
      cues[row + CUES_PER_UNIT - at] = values[end - at];
  }
  return cues;
}
