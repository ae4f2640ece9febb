import type { Analysis } from '../analysis/analysis.js';
import { tidyTitle, type Correction } from '../corrections/correction.js';
import type { Span } from '../document.js';
import { refuse } from '../errors.js';
import type { SolveOptions } from '../options/options.js';
import type { Segmentation } from '../outline/outline.js';
import type { Outliner } from '../outline/outliner.js';
import { Revision } from './revision.js';
import { Sections, type GapSection } from './sections.js';

/** What the user asked for, in offsets of the analysed text. `row` is the section that they chose, if any. */
export type CorrectionRequest =
  | { readonly action: 'split' | 'move' | 'merge'; readonly cursor: number; readonly row?: Span }
  | { readonly action: 'rename'; readonly title: string; readonly row: Span };

interface Context {
  readonly analysis: Analysis;
  readonly sections: Sections;
  readonly revision: Revision;
}

/** The corrections after a request, in the order of the text. Every other boundary stays as it is. */
export function correct(
  outliner: Outliner,
  shown: Segmentation,
  options: SolveOptions,
  request: CorrectionRequest,
): Correction[] {
  const { analysis, anchors } = outliner;
  if (anchors.letters.text === '') refuse('This document has no text to correct.');
  const context = {
    analysis,
    sections: new Sections(analysis, shown),
    revision: new Revision(outliner, options),
  };
  if (request.action === 'rename') rename(context, request.row, tidyTitle(request.title));
  else ({ split, move, merge })[request.action](context, request.cursor, request.row);
  return context.revision.settle();
}

/** On a row that does not hold the cursor, it is the row's own start that is pinned. */
function split({ analysis, sections, revision }: Context, cursor: number, row?: Span): void {
  const gap = sections.gapAt(row && (cursor < row.start || cursor >= row.end) ? row.start : cursor);
  if (gap === analysis.units.length) refuse('There is no text after the cursor to start a section.');
  if (gap === 0 || sections.startsHeading(gap) || !revision.pin(gap, 'segment'))
    refuse('A section already starts here. Put the cursor in the sentence that should open the new one.');
  revision.wanted.set(gap, 'segment');
}

function merge({ sections, revision }: Context, cursor: number, row?: Span): void {
  const joint = row ? sections.gapAt(row.start) : segmentAt(sections, cursor).start;
  meetingAt(sections, joint, 'The first section has none before it to merge with.');
  revision.remove(revision.pinsAt(joint));
  revision.wanted.delete(joint);
  revision.joinAround(joint);
}

function move(context: Context, cursor: number, row?: Span): void {
  const { sections, revision } = context;
  const gap = sections.gapAt(cursor);
  const old = row ? sections.gapAt(row.start) : nearestBoundary(context, cursor);
  const [before, after] = meetingAt(sections, old, 'The first section starts where the text does.');
  if (sections.startsHeading(old)) refuse('A heading stays where it is. Merge it away, then split.');
  if (gap === old) refuse('The boundary is here already. Put the cursor where it should go.');
  if (gap <= before.start || gap >= after.end)
    refuse('Put the cursor in this section or the one before it, where the boundary should go.');

  const level = after.isSegment ? 'segment' : 'subsection';
  const pins = revision.pinsAt(old);
  const at = revision.anchorAt(gap);
  revision.remove(pins);
  revision.wanted.delete(old);
  revision.wanted.set(gap, level);
  for (const { correction } of pins)
    if (correction.kind === 'title') revision.add({ ...correction, at }, gap);

  const inferredAt = pins.find(({ from }) => from !== undefined)?.from ?? old;
  const isStillCut = revision.boundaries().has(inferredAt) && !revision.wanted.has(inferredAt);
  if (isStillCut) revision.add({ kind: 'move', level, at, from: revision.anchorAt(inferredAt) }, gap);
  else revision.pin(gap, level);

  for (const part of revision.placed()) {
    if (part.correction.kind !== 'title' || part.end !== old || part.start >= gap) continue;
    revision.remove([part]);
    revision.add({ ...part.correction, to: revision.anchorAt(gap, 'before') }, part.start);
  }
}

/** An empty title brings the automatic one back. A row that is no longer in the outline is made a segment again. */
function rename(context: Context, row: Span, title: string): void {
  const { analysis, sections, revision } = context;
  const start = sections.gapAt(row.start);
  if (start === analysis.units.length) refuse('The text of that section is gone.');
  const section = sections.forRow(row);
  const level = section?.level ?? 'segment';
  const isPart = section && level !== 'heading' && !section.isSegment && !section.isLeaf;
  const shown = section?.title;
  revision.remove(
    revision.pinsAt(start).filter(({ correction, end }) => {
      if (correction.kind !== 'title') return false;
      const isSame = correction.level === level && end === (isPart ? section.end : undefined);
      return isSame || (tidyTitle(correction.title) === shown && section?.parent?.title !== shown);
    }),
  );
  if (title === '') return;
  const to = isPart ? { to: revision.anchorAt(section.end, 'before') } : {};
  revision.add({ kind: 'title', level, title, at: revision.anchorAt(start), ...to }, start);
  if (!section) revision.wanted.set(start, 'segment');
  pinEndsOfNamedFirstChildren(context, start, section);
}

/** At a higher penalty a named first child could grow to its parent's size and lose its row, so its end is pinned. */
function pinEndsOfNamedFirstChildren(
  { sections, revision }: Context,
  start: number,
  renamed?: GapSection,
): void {
  const titles = revision
    .pinsAt(start)
    .flatMap(({ correction }) => (correction.kind === 'title' ? [correction.title] : []));
  const isShared = titles.length > 1 || sections.startsHeading(start);
  for (const section of sections.all) {
    const { level, end, parent } = section;
    if (section.start !== start || parent?.start !== start || level === 'heading') continue;
    const isNamed = section === renamed || titles.includes(section.title);
    if (isNamed && (isShared || level === 'subsection') && !sections.startsHeading(end))
      revision.pin(end, level);
  }
}

function segmentAt(sections: Sections, cursor: number): GapSection {
  return sections.segmentAt(sections.gapAt(cursor)) ?? refuse('There is no section here.');
}

function meetingAt(sections: Sections, gap: number, ifFirst: string): [GapSection, GapSection] {
  if (gap === 0) refuse(ifFirst);
  return sections.meetingAt(gap) ?? refuse('The outline has changed, and no section starts there now.');
}

function nearestBoundary({ analysis: { units, wordsBefore }, sections }: Context, cursor: number): number {
  const { start, end } = segmentAt(sections, cursor);
  const distance = (gap: number): number => Math.abs(wordsBefore[gap] - wordsBefore[sections.gapAt(cursor)]);
  const movable = [start, end].filter((gap) => gap > 0 && gap < units.length && !sections.startsHeading(gap));
  return (
    movable.sort((a, b) => distance(a) - distance(b)).at(0) ??
    refuse('No boundary here can move. Use Split Here.')
  );
}
