import { speakersIn, type Page, type TimeRange } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import type { Analysis } from './analysis.js';

/** Where a run of units lies in a recording or a paged file. Each field is there only if the format has it. */
export interface Whereabouts {
  readonly time?: TimeRange;
  /** In order of first speaking. */
  readonly speakers?: readonly string[];
  /** The page or slide of the first unit. */
  readonly page?: Pick<Page, 'kind' | 'number'>;
}

/** Returns a function that locates the units from `start` to `end`. */
export function locator({
  document,
  units,
}: Pick<Analysis, 'document' | 'units'>): (start: number, end: number) => Whereabouts {
  const cueAt = finder(document.cues);
  const pageAt = finder(document.pages);
  const hasSpeech = document.blocks.some(({ kind }) => kind === 'speech');
  return (start, end) => {
    const [first, last] = [cueAt(units[start].start), cueAt(units[end - 1].end - 1)];
    // Notes above a transcript are no part of the recording.
    const isHeard = first && last && last.start < units[end - 1].end;
    const page = pageAt(units[start].start);
    const speakers = hasSpeech ? speakersIn(units.slice(start, end).map(({ block }) => block)) : [];
    return {
      ...(isHeard && { time: { start: first.time.start, end: last.time.end } }),
      ...(speakers.length > 0 && { speakers }),
      ...(page && { page: { kind: page.kind, number: page.number } }),
    };
  };
}

/** Finds the last mark that starts at or before an offset. Text before the first mark counts as in it. */
function finder<Mark extends { start: number }>(
  marks: readonly Mark[] = [],
): (offset: number) => Mark | undefined {
  const starts = marks.map((mark) => mark.start);
  return (offset) => marks.at(Math.max(0, countUpTo(starts, offset) - 1));
}
