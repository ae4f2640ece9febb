import type { OutlineNode, Segmentation } from '../segmentation/segmentation.js';
import { formatPlace } from './place.js';

/** The outline as indented titles, each after the number of its first line, and its time or page if it has one. */
export function toOutlineText({ outline }: Segmentation): string {
  const rows = rowsOf(outline, 0);
  const width = String(rows.at(-1)?.node.line).length;
  const places = rows.map(({ node }) => formatPlace(node) ?? '');
  const placeWidth = places.reduce((widest, place) => Math.max(widest, place.length), 0);
  return rows
    .map(({ node, depth }, row) => {
      const place = placeWidth > 0 ? `${places[row].padStart(placeWidth)}  ` : '';
      return `${String(node.line).padStart(width)}  ${place}${'  '.repeat(depth)}${node.title}\n`;
    })
    .join('');
}

function rowsOf(nodes: readonly OutlineNode[], depth: number): { node: OutlineNode; depth: number }[] {
  return nodes
    .filter((node) => !node.headingOnly)
    .flatMap((node) => [{ node, depth }, ...rowsOf(node.children, depth + 1)]);
}
