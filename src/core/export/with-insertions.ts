import type { Insertion } from './insertions.js';

export function withInsertions(text: string, insertions: readonly Insertion[]): string {
  const pieces = insertions.map(
    ({ offset, text: added }, index) => text.slice(insertions[index - 1]?.offset ?? 0, offset) + added,
  );
  return pieces.join('') + text.slice(insertions.at(-1)?.offset ?? 0);
}
