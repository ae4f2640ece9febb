import type { OutlineNode, Segmentation } from '../segmentation/segmentation.js';

/** The outline as indented titles, each after the number of its first line. */
export function toOutlineText({ outline }: Segmentation): string {
  const rows = rowsOf(outline, 0);
  const width = String(rows.at(-1)?.node.line).length;
  return rows
    .map(({ node, depth }) => `${String(node.line).padStart(width)}  ${'  '.repeat(depth)}${node.title}\n`)
    .join('');
}

function rowsOf(nodes: readonly OutlineNode[], depth: number): { node: OutlineNode; depth: number }[] {
  return nodes
    .filter((node) => !node.headingOnly)
    .flatMap((node) => [{ node, depth }, ...rowsOf(node.children, depth + 1)]);
}
