import type { Span } from '../document.js';

/** What makes one text of another: `inserted` takes the place of the span. */
export interface Change extends Span {
  readonly inserted: string;
}

export function changeBetween(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length);
  const start = sharedLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  const kept = sharedLength(
    shorter - start,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  return { start, end: before.length - kept, inserted: after.slice(start, after.length - kept) };
}

export function withChange(text: string, { start, end, inserted }: Change): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** Comparing long pieces is far quicker than comparing characters. */
function sharedLength(most: number, areSame: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 2 ** 16; step >= 1; step /= 2)
    while (length + step <= most && areSame(length, length + step)) length += step;
  return length;
}
