import type { OutlineNode } from './segmentation.js';

export interface Listed {
  readonly node: OutlineNode;
  /** Outermost first. */
  readonly ancestors: readonly OutlineNode[];
}

/** The nodes that a reader sees, in reading order. */
export function listSections(
  nodes: readonly OutlineNode[],
  ancestors: readonly OutlineNode[] = [],
): Listed[] {
  return nodes
    .filter((node) => !node.headingOnly)
    .flatMap((node) => [{ node, ancestors }, ...listSections(node.children, [...ancestors, node])]);
}
