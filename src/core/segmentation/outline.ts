import type { Analysis } from '../analysis/analysis.js';
import { locator } from '../analysis/whereabouts.js';
import { UNTITLED } from '../document.js';
import { countUpTo } from '../lists/sorted.js';
import { skipBlank } from '../text/characters.js';
import { TakenTitles } from '../titles/wording.js';
import { marksSection } from './gaps.js';
import type { OutlineNode, Section, Segment, Segmentation } from './segmentation.js';
import { titlesFor } from './titling.js';
import type { Branch } from './tree.js';

/** Gives a tree of unit ranges its offsets, lines and titles. */
export function describe(analysis: Analysis, roots: readonly Branch[]): Segmentation {
  const { document, units, lineStarts, wordsBefore } = analysis;
  const offsetOf = (gap: number): number => (gap === 0 ? 0 : (units.at(gap)?.cut ?? document.text.length));
  const isWordless = (start: number, end: number): boolean =>
    skipBlank(document.masked, offsetOf(start), offsetOf(end)) === offsetOf(end);
  const titles = titlesFor(analysis);
  const locate = locator(analysis);
  const segments: Segment[] = [];

  const describeSiblings = (branches: readonly Branch[], parentTitle?: string): OutlineNode[] => {
    const taken = new TakenTitles();
    if (parentTitle !== undefined) taken.add(parentTitle);
    for (const { start, origin, title } of branches) {
      const { block } = units[start];
      if (title !== undefined) taken.add(title);
      else if (origin === 'heading' && 'title' in block) taken.add(block.title);
    }
    return branches.map(({ start, end, origin, isSegment, children, title }) => {
      const { block } = units[start];
      const headingOnly = origin !== 'heading' && block.kind === 'heading' && isWordless(start + 1, end);
      const given =
        title ?? ('title' in block && (origin === 'heading' || headingOnly) ? block.title : undefined);
      const section: Section = {
        start: offsetOf(start),
        end: offsetOf(end),
        line: countUpTo(lineStarts, units[start].start),
        ...(given !== undefined
          ? { title: given }
          : titles.choose(start, end, taken, !isSegment && children.length > 0)),
        words: Math.round(wordsBefore[end] - wordsBefore[start]),
        ...locate(start, end),
      };
      taken.add(section.title);
      if (isSegment) segments.push({ ...section, atHeading: marksSection(units[start]) });
      return {
        ...section,
        origin,
        ...(headingOnly && { headingOnly }),
        children: describeSiblings(children, section.title),
      };
    });
  };
  return { segments, outline: describeSiblings(roots) };
}

/** Text with nothing to read, only white space or markup, is still tiled. */
export function describeBlank(text: string): Segmentation {
  if (text === '') return { segments: [], outline: [] };
  const section: Section = { start: 0, end: text.length, line: 1, title: UNTITLED, words: 0 };
  return {
    segments: [{ ...section, atHeading: false }],
    outline: [{ ...section, origin: 'inferred', children: [] }],
  };
}
