import type { OutlineNode, Segmentation } from '../segmentation/segmentation.js';
import { countUpTo } from '../text/sorted.js';

/**
 * Returns a function that gives the titles above an offset, outermost first: the author's headings and the
 * user's sections. Where there are none, inferred titles stand in, down to that of the segment.
 */
export function pathFinder({ outline, segments }: Segmentation): (offset: number) => string[] {
  const starts = segments.map(({ start }) => start);
  return (offset) => {
    const nodes = nodesAt(outline, offset);
    const named = nodes.filter(({ origin }) => origin !== 'inferred');
    const segment = segments[countUpTo(starts, offset) - 1];
    const inferred = nodes.filter(({ start, end }) => start <= segment.start && segment.end <= end);
    return (named.length > 0 ? named : inferred).map(({ title }) => title);
  };
}

function nodesAt(nodes: readonly OutlineNode[], offset: number): OutlineNode[] {
  const node = nodes.find(({ end }) => offset < end);
  return node ? [node, ...nodesAt(node.children, offset)] : [];
}
