import { SeamsError } from '../errors.js';
import { pathTo } from '../outline/listing.js';
import type { Segment } from '../outline/outline.js';
import { timeEstimator } from './chapter-times.js';
import type { Exported } from './export.js';

/** Times are whole milliseconds. */
export interface Chapter {
  readonly start: number;
  readonly end: number;
  readonly title: string;
}

export interface ChapterRules {
  /** The smallest step in time that the format can write, and its shortest chapter, in milliseconds. */
  readonly step: number;
  readonly shortest: number;
  /** Why a segment that is too short is left out. */
  readonly reason: string;
}

const ANY_LENGTH: ChapterRules = { step: 1, shortest: 1, reason: 'it has no time of its own' };

/** A chapter for each segment. They cover the recording from its start, in order and with no gap. */
export function listChapters(
  { analysis: { document }, segmentation: { segments, outline }, warn }: Exported,
  { step, shortest, reason } = ANY_LENGTH,
): Chapter[] {
  const list: { start: number; segment: Segment }[] = [];
  const estimate = timeEstimator(document);
  let end = 1000 * (estimate(document.text.length) ?? 0);
  for (const segment of segments) {
    if (!segment.time) continue;
    end = Math.max(end, Math.round(1000 * segment.time.end));
    const start =
      step * Math.floor(Math.round(1000 * (estimate(segment.start) ?? segment.time.start)) / step);
    const last = list.at(-1);
    if (!last) list.push({ start: 0, segment });
    else if (start >= last.start + shortest) list.push({ start, segment });
    // The chapter before would be too short, so this one takes its place.
    else if (start >= last.start) last.segment = segment;
  }
  if (list.length === 0) {
    throw new SeamsError(
      'input',
      'Chapters need times, and this document has none. Use captions or a timed transcript.',
    );
  }
  while (list.length > 1 && end - list[list.length - 1].start < shortest) list.pop();
  const estimated = list.slice(1).filter(({ segment }) => estimate(segment.start) !== undefined);
  if (estimated.length > 0)
    warn(
      `The time is estimated for each chapter that starts within a long turn: ${estimated.length} of ${list.length}.`,
    );
  const listed = new Set(list.map(({ segment }) => segment));
  for (const segment of segments.filter((each) => each.time && !listed.has(each))) {
    const node = pathTo(outline, segment.start).find(({ end }) => end === segment.end);
    if (node && node.origin !== 'inferred') warn(`“${segment.title}” is left out, since ${reason}.`);
  }
  return list.map(({ start, segment: { title } }, at) => ({
    start,
    end: list.at(at + 1)?.start ?? Math.max(end, start + shortest),
    title,
  }));
}
