import type { CueLine, ParsedCue } from './cues.js';

/** No screen scrolls more lines than this. */
const MOST_LINES = 4;
/** A cue this short, in seconds, only holds the screen between two others. */
const HOLD = 0.05;

/** Automatic captions show each line again as it scrolls up. Elsewhere, a repeated line was said twice. */
export function withoutRollingRepeats(cues: readonly ParsedCue[]): readonly ParsedCue[] {
  const repeats = cues.map((cue, index) =>
    index === 0 ? 0 : repeatedLines(cues[index - 1].lines, cue.lines),
  );
  const scrolling = cues.filter(
    ({ lines, time }, index) => repeats[index] > 0 && (lines.length > 1 || time.end - time.start < HOLD),
  );
  if (scrolling.length * 3 < cues.length) return cues;
  return cues.map((cue, index) => ({ ...cue, lines: cue.lines.slice(repeats[index]) }));
}

function repeatedLines(before: readonly CueLine[], lines: readonly CueLine[]): number {
  const most = Math.min(MOST_LINES, before.length, lines.length > 1 ? lines.length - 1 : lines.length);
  for (let count = most; count > 0; count--) {
    if (before.slice(-count).every(({ text }, index) => text === lines[index].text)) return count;
  }
  return 0;
}
