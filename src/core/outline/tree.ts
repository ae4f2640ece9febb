import type { Block } from '../document.js';
import { isContentsTitle } from '../headings/contents.js';
import { readLabel } from '../headings/labels.js';
import { runsOf } from '../lists/groups.js';
import { countUpTo, inside, spansBetween } from '../lists/sorted.js';
import type { Overlaid } from '../overlay/overlay.js';
import type { Part } from '../segmentation/parts.js';
import { marksSection } from '../text/units.js';
import type { OutlineNode } from './outline.js';

/** A node of the outline before it has offsets and a title. `start` and `end` are gaps. */
export interface Branch {
  readonly start: number;
  readonly end: number;
  readonly origin: OutlineNode['origin'];
  readonly isSegment: boolean;
  /** One that a correction gives. */
  readonly title?: string;
  readonly children: readonly Branch[];
}

/** Puts the segments under the document's headings and into their parts, and the subsections under them. */
export function buildTree({ analysis: { units }, cuts, pins }: Overlaid): readonly Branch[] {
  const branchOf = ([start, end]: [number, number], isSegment: boolean): Branch => {
    const inner = isSegment ? inside(cuts.subsections, [start, end]) : [];
    const subsections = inner.length > 0 ? spansBetween([start, ...inner, end]) : [];
    const children = subsections.map((span) => branchOf(span, false));
    // A segment's first subsection starts where it does, and is not what the correction is about.
    if (children.length > 0) children[0] = withOrigin(children[0], 'inferred');
    const origin = pins.has(start) && !marksSection(units[start]) ? 'pinned' : 'inferred';
    return { start, end, origin, isSegment, children: gather(children, cuts.parts.subsections) };
  };
  const segments = spansBetween([...cuts.segments, units.length]).map((span) => branchOf(span, true));

  const levels = levelsOf(segments.map(({ start }) => units[start].block));
  let next = 0;
  const readSiblings = (parentLevel: number, siblings: Branch[]): readonly Branch[] => {
    while (next < segments.length) {
      const level = levels[next];
      if (level !== undefined && level <= parentLevel && parentLevel > -Infinity) break;
      const segment = segments[next++];
      if (level === undefined) {
        siblings.push(segment);
        continue;
      }
      const members = Number.isFinite(level) ? readSiblings(level, [segment]) : [segment];
      siblings.push(members.length === 1 ? withOrigin(segment, 'heading') : join(members, 'heading'));
    }
    return gather(siblings, cuts.parts.segments);
  };
  return readSiblings(-Infinity, []);
}

/** Boilerplate is above all headings, except for the contents between a chapter and its first section. */
function levelsOf(blocks: readonly Block[]): (number | undefined)[] {
  const headings = blocks.filter((block) => block.kind === 'heading');
  // A first heading without an equal is on a title page, as is that of a volume.
  const onTitlePage = Number(headings.slice(1).every(({ level }) => level > headings[0].level));
  let passed = 0;
  return blocks.map((block) => {
    if (block.kind === 'heading') return headings[passed++].level;
    if (block.kind !== 'boilerplate') return undefined;
    if (passed <= onTitlePage || passed === headings.length || !isContentsTitle(block.title))
      return -Infinity;
    const { level, title } = headings[passed - 1];
    return headings[passed].level > level && readLabel(title)?.kind !== 'volume' ? Infinity : -Infinity;
  });
}

/** A section belongs to the part that holds its middle, so a part's edge follows a correction. */
function gather(siblings: readonly Branch[], parts: readonly Part[]): readonly Branch[] {
  if (parts.length === 0 || siblings.length === 0) return siblings;
  const starts = parts.map(({ start }) => start);
  const partOf = ({ start, end, origin }: Branch): Part | undefined => {
    const part = parts[countUpTo(starts, (start + end) / 2) - 1] as Part | undefined;
    return origin !== 'heading' && part && (start + end) / 2 < part.end ? part : undefined;
  };
  return runsOf(siblings, (a, b) => partOf(a) === partOf(b)).flatMap((run) => {
    const part = partOf(run[0]);
    if (!part || run.length === 1) return run;
    const members = gather(run, part.parts);
    return run.length === siblings.length ? members : [join(members, 'inferred')];
  });
}

/** A spread would give it a shape of its own, which slows all that reads the tree. */
function withOrigin({ start, end, isSegment, children }: Branch, origin: Branch['origin']): Branch {
  return { start, end, origin, isSegment, children };
}

export function join(children: readonly Branch[], origin: Branch['origin']): Branch {
  return {
    start: children[0].start,
    end: children[children.length - 1].end,
    origin,
    isSegment: false,
    children,
  };
}

/** Each parent comes before its children. */
export function branchesOf(roots: readonly Branch[]): Branch[] {
  return roots.flatMap((branch) => [branch, ...branchesOf(branch.children)]);
}
