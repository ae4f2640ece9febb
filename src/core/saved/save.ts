import type { Anchors } from '../anchors/anchors.js';
import { tidyTitle, type Correction, type SavedSection } from '../corrections/correction.js';
import { SeamsError } from '../errors.js';
import { countUpTo } from '../lists/sorted.js';
import { forcedGaps } from '../text/units.js';
import { findSaved } from './find.js';
import { hidesSubsections, type Found } from './found.js';
import { withoutOverlaps } from './overlaps.js';
import { checkProposals, type Proposal } from './proposal.js';

const DEPTHS = { part: 0, segment: 1, subsection: 2 };

/** The corrections with these sections in their saved outline. They replace the saved sections of the same text. */
export function saveOutline(
  anchors: Anchors,
  corrections: readonly Correction[],
  proposals: readonly Proposal[],
  by: string,
): Correction[] {
  const { letters, analysis } = anchors;
  const { units } = analysis;
  if (letters.text === '') throw new SeamsError('input', 'This document has no text to outline.');
  const checked = checkProposals(proposals, 0, units.length - 1);
  const forced = [...forcedGaps(units), units.length];
  const placeOf = (gap: number): Pick<SavedSection, 'at' | 'offset'> => ({
    at: anchors.context(gap),
    offset: letters.starts[gap],
  });
  const extentOf = (start: number, end: number): Pick<SavedSection, 'length' | 'hash'> => ({
    length: letters.starts[end] - letters.starts[start],
    hash: letters.hash(start, end),
  });

  const saved = findSaved(anchors, corrections);
  const isUndivided = new Uint8Array(units.length);
  for (const { section, level, start, intactEnd = start + 1 } of saved)
    if (level === 'segment' && hidesSubsections(section)) isUndivided.fill(1, start, intactEnd);

  // A list that starts amid the text amends the saved outline, and leaves its later sections alone.
  const standing = forced.includes(checked[0].unit) ? [] : saved;
  const fresh = checked.map((proposal, index): Found => {
    const { unit, level, title } = proposal;
    const isNoLower = (other: Pick<Found, 'level'>): boolean => DEPTHS[other.level] <= DEPTHS[level];
    const end =
      proposal.end ??
      Math.min(
        checked.find((other, at) => at > index && isNoLower(other))?.unit ??
          standing.find((other) => other.start > unit && isNoLower(other))?.start ??
          Infinity,
        forced[countUpTo(forced, unit)],
      );
    const { summary, notes = [], titleOnly } = withSavedWords({ ...proposal, end }, saved);
    const section: SavedSection = {
      level,
      title,
      ...(summary && { summary }),
      ...(notes.length > 0 && { notes: notes.map(({ unit, ...note }) => ({ ...note, ...placeOf(unit) })) }),
      // A file with a blank name in it could not be read again.
      by: tidyTitle(by) || 'a model',
      ...(titleOnly && { titleOnly }),
      ...(titleOnly && level === 'segment' && isUndivided[unit] === 1 && { undivided: true }),
      ...placeOf(unit),
      ...extentOf(unit, end),
    };
    return { section, level, start: unit, intactEnd: end, noteUnits: notes.map(({ unit }) => unit) };
  });

  const freshParts = fresh.filter(({ level }) => level === 'part');
  const old = saved.filter(
    (found) => found.level !== 'part' || !freshParts.some((part) => replacesPart(part, found)),
  );
  const isFresh = new Set(fresh.map(({ section }) => section));
  const anchored = ({ section, level, start, intactEnd = start, noteUnits }: Found): SavedSection => {
    if (isFresh.has(section)) return section;
    const notes = section.notes?.flatMap((note, index) =>
      noteUnits[index] === undefined ? [] : [{ ...note, ...placeOf(noteUnits[index]) }],
    );
    const extent = intactEnd > start && extentOf(start, intactEnd);
    return { ...section, level, ...placeOf(start), ...extent, ...(notes && { notes }) };
  };
  const sections = withoutOverlaps(letters, [...old, ...fresh])
    .sort((a, b) => a.start - b.start || DEPTHS[a.level] - DEPTHS[b.level])
    .map(anchored);
  return [...corrections.filter(({ kind }) => kind !== 'outline'), { kind: 'outline', sections }];
}

/** A new title takes nothing else away from a saved section. */
function withSavedWords(proposal: Proposal, saved: readonly Found[]): Proposal {
  const { unit, end, level, summary, titleOnly } = proposal;
  const old =
    titleOnly &&
    saved.find((found) => found.level === level && found.start === unit && (found.intactEnd ?? end) === end);
  if (!old) return proposal;
  const { section, noteUnits } = old;
  return {
    ...proposal,
    summary: summary ?? section.summary,
    notes: section.notes?.flatMap(({ kind, text }, at) =>
      noteUnits[at] === undefined ? [] : { kind, text, unit: noteUnits[at] },
    ),
    titleOnly: level === 'part' ? section.titleOnly : titleOnly,
  };
}

/** A new title for a part leaves alone a larger or smaller part that starts with it. */
function replacesPart({ section, start, intactEnd: end = start }: Found, old: Found): boolean {
  if (section.titleOnly) return old.start === start && (old.intactEnd ?? end) === end;
  return start <= old.start && old.start < end;
}
