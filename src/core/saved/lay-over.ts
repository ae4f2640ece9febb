import type { Anchors } from '../anchors/anchors.js';
import { countUpTo, inside } from '../lists/sorted.js';
import type { Cuts } from '../segmentation/cuts.js';
import { withParts } from '../segmentation/parts.js';
import { forcedGaps, markAt } from '../text/units.js';
import { hidesSubsections, type Found } from './found.js';

export interface Laid extends Found {
  readonly end: number;
}

/** In letters. Text that was added after a section belongs to it, unless it is enough for a section of its own. */
const SHORTEST_SECTION = 250;
/** An edited section may have grown by this many letters, or by half. */
const GROWTH = 1000;

/** Each saved section takes the place of the cuts that were inferred in its text. The author's headings stand. */
export function laySaved(
  anchors: Anchors,
  inferred: Cuts,
  found: readonly Found[],
): { cuts: Cuts; saved: Laid[] } {
  if (found.length === 0) return { cuts: inferred, saved: [] };
  const { analysis, letters } = anchors;
  const { units } = analysis;
  const startsOf = (level: Found['level']): number[] =>
    found.filter((each) => each.level === level).map(({ start }) => start);
  const segmentEdges = ascending([...forcedGaps(units), ...startsOf('segment'), units.length]);
  const edges = {
    segment: segmentEdges,
    subsection: ascending([...segmentEdges, ...startsOf('subsection')]),
  };

  const endOf = ({ section: { length }, level, start, intactEnd }: Found): number => {
    if (level === 'part') return intactEnd ?? letters.gapAfter(letters.starts[start] + length);
    const next = edges[level][countUpTo(edges[level], start)];
    if (intactEnd !== undefined) {
      const added = letters.starts[next] - letters.starts[intactEnd];
      return added >= 0 && added < SHORTEST_SECTION ? next : intactEnd;
    }
    const beyond = (gap: number): number => letters.starts[gap] - letters.starts[start] - length;
    if (beyond(next) <= Math.max(GROWTH, length / 2)) return next;
    const cuts = [inferred.segments, inferred.subsections].flatMap((gaps) => inside(gaps, [start, next]));
    return cuts.reduce((best, gap) => (Math.abs(beyond(gap)) < Math.abs(beyond(best)) ? gap : best), next);
  };
  const saved = found.map((each) => ({ ...each, end: endOf(each) }));

  const isTaken = { segment: new Uint8Array(units.length + 1), subsection: new Uint8Array(units.length + 1) };
  const added = { segment: [] as number[], subsection: [] as number[] };
  for (const { section, level, start, end } of saved) {
    if (level === 'part') continue;
    isTaken.segment.fill(1, start + 1, end);
    if (level === 'subsection' || hidesSubsections(section)) isTaken.subsection.fill(1, start + 1, end);
    added[level].push(start, end);
  }
  const cutsOf = (gaps: readonly number[], level: keyof typeof added): number[] =>
    ascending([...gaps.filter((gap) => !isTaken[level][gap] || markAt(units, gap)), ...added[level]]).filter(
      (gap) => gap < units.length,
    );
  // A part that was only given a title is one of the inferred ones.
  const parts = saved.filter(({ level, section }) => level === 'part' && !section.titleOnly);
  const segments = cutsOf([...inferred.segments, ...parts.map(({ start }) => start)], 'segment');
  const isSegment = new Set(segments);
  const subsections = cutsOf(inferred.subsections, 'subsection').filter((gap) => !isSegment.has(gap));
  const cuts = withParts(analysis, segments, subsections);
  const grouped = [
    ...cuts.parts.segments.filter(
      ({ start, end }) => !parts.some((part) => part.start < end && start < part.end),
    ),
    ...parts.map(({ start, end }) => ({ start, end, parts: [] })),
  ].sort((a, b) => a.start - b.start);
  return { cuts: { ...cuts, parts: { ...cuts.parts, segments: grouped } }, saved };
}

function ascending(gaps: readonly number[]): number[] {
  return [...new Set(gaps)].sort((a, b) => a - b);
}
