import type { Analysis } from '../analysis/analysis.js';
import { locator } from '../analysis/whereabouts.js';
import { UNTITLED } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import { marksSection } from '../text/units.js';
import { givenTitle, headingFor } from './given-titles.js';
import type { OutlineNode, Section, Segment, Segmentation } from './outline.js';
import type { SavedWords } from './saved-words.js';
import type { InferredTitle } from './titling.js';
import type { Branch } from './tree.js';

/** Gives a tree its ids, offsets, lines and titles. A branch that has no title is called by its id. */
export function describe(
  analysis: Analysis,
  roots: readonly Branch[],
  inferredTitle: (branch: Branch) => InferredTitle | undefined,
  savedWords: SavedWords,
): Segmentation {
  const { document, units, lineStarts, wordsBefore } = analysis;
  const offsetOf = (gap: number): number => (gap === 0 ? 0 : (units.at(gap)?.cut ?? document.text.length));
  const locate = locator(analysis);
  const segments: Segment[] = [];

  const describeSiblings = (branches: readonly Branch[], prefix: string): OutlineNode[] => {
    let rows = 0;
    return branches.map((branch, index) => {
      const { start, end, origin, isSegment, children } = branch;
      const headingOnly = headingFor(analysis, branch) !== undefined;
      // Only rows are counted, so that an id is the place of a row in any view.
      const id = prefix + (headingOnly ? `${rows}${index > 0 ? '+' : ''}` : ++rows);
      const given = givenTitle(analysis, branch);
      const inferred = given === undefined ? inferredTitle(branch) : undefined;
      const section: Section = {
        start: offsetOf(start),
        end: offsetOf(end),
        line: countUpTo(lineStarts, units[start].start),
        title: given ?? inferred?.title ?? `Section ${id}`,
        ...(inferred?.source !== undefined && { source: inferred.source }),
        ...(inferred?.by !== undefined && { by: inferred.by }),
        ...savedWords.detailsOf(branch),
        words: Math.round(wordsBefore[end] - wordsBefore[start]),
        ...locate(start, end),
      };
      // Spreading the section into these takes three times as long.
      if (isSegment) segments.push(Object.assign({}, section, { atHeading: marksSection(units[start]) }));
      const kind = { origin, ...(headingOnly && { headingOnly }) };
      return Object.assign({ id }, section, kind, { children: describeSiblings(children, `${id}.`) });
    });
  };
  return { segments, outline: describeSiblings(roots, '') };
}

/** Text with nothing to read, only white space or markup, is still tiled. */
export function describeBlank(text: string): Segmentation {
  if (text === '') return { segments: [], outline: [] };
  const section: Section = { start: 0, end: text.length, line: 1, title: UNTITLED, words: 0 };
  return {
    segments: [{ ...section, atHeading: false }],
    outline: [{ id: '1', ...section, origin: 'inferred', children: [] }],
  };
}
