import type { Cue, Document } from '../../document.js';
import { countUpTo } from '../../lists/sorted.js';
import { skipBlank } from '../../text/characters.js';
import type { Label } from './labels.js';
import { originOf, since } from './timestamps.js';

/** Each time lasts until the next. Times of day count from the first. */
export function cuesOf(
  labels: readonly Label[],
  { masked, blocks }: Pick<Document, 'masked' | 'blocks'>,
): Cue[] {
  const first = labels.find(({ time }) => time !== undefined);
  if (first?.time === undefined) return [];
  const origin = first.isTimeOfDay && first.time >= 3600 ? first.time : originOf(first.time);
  // What is said before the first time was said from the start on.
  const opening = labels.find(({ speaker, time }) => speaker !== undefined || time !== undefined);
  const timed = labels.filter((label) => label.time !== undefined || label === opening);

  const blockStarts = blocks.map(({ start }) => start);
  // A heading goes with the words below it.
  const starts = timed.map(({ start }, index) => {
    let at = countUpTo(blockStarts, start) - 1;
    if (at < 0 || (blocks[at].kind !== 'heading' && skipBlank(masked, blocks[at].start, start) < start))
      return start;
    const earliest = index > 0 ? timed[index - 1].end : 0;
    while (at > 0 && blocks[at - 1].kind === 'heading' && blocks[at - 1].start >= earliest) at--;
    return blocks[at].kind === 'heading' ? blocks[at].start : start;
  });
  const times = timed.map(({ time = origin }) => since(origin, time));
  return starts.map((start, index) => ({
    start,
    end: starts.at(index + 1) ?? masked.length,
    time: { start: times[index], end: Math.max(times[index], times.at(index + 1) ?? 0) },
  }));
}
