import type { PDFDocumentProxy } from 'pdfjs-dist';
import { readLabel } from '../../../core/headings/labels.js';
import { wording } from '../../../core/text/text-line.js';
import type { Landmark } from '../../../core/headings/structure.js';
import { runsOf } from '../../../core/lists/groups.js';
import type { PdfLine } from './lines.js';
import { asRead } from './page.js';

export interface Bookmark {
  readonly title: string;
  readonly level: number;
  readonly page: number;
  /** As `Run.baseline`. */
  readonly top: number;
}

type Item = Awaited<ReturnType<PDFDocumentProxy['getOutline']>>[number];

const DEEPEST = 12;
const MOST_TITLE_LINES = 4;
const LINE_END = /(?<=(\S{1,3}))([-\u2010]?)\n(?=(\S{1,3}))/g;
/** Where each kind of destination holds its coordinates. A rectangle has two of each. */
const X_AT: Readonly<Record<string, number[] | undefined>> = {
  XYZ: [2],
  FitV: [2],
  FitBV: [2],
  FitR: [2, 4],
};
const Y_AT: typeof X_AT = { XYZ: [3], FitH: [2], FitBH: [2], FitR: [3, 5] };

/** `turns` has the turn of each page's text. */
export async function readBookmarks(pdf: PDFDocumentProxy, turns: readonly number[]): Promise<Bookmark[]> {
  const bookmarks: Bookmark[] = [];
  const visit = async (items: readonly Item[] | null, level: number): Promise<void> => {
    for (const { title, dest, items: children } of items ?? []) {
      // A bookmark may lead to a web address, or to a page that was removed.
      const place = await placeOf(pdf, dest, turns).catch(() => undefined);
      if (place && wording(title) !== '') bookmarks.push({ title, level, ...place });
      if (level < DEEPEST) await visit(children as Item[], level + 1);
    }
  };
  await visit(await pdf.getOutline(), 1);
  return bookmarks;
}

async function placeOf(
  pdf: PDFDocumentProxy,
  dest: Item['dest'],
  turns: readonly number[],
): Promise<Pick<Bookmark, 'page' | 'top'> | undefined> {
  const target: unknown[] | null = typeof dest === 'string' ? await pdf.getDestination(dest) : dest;
  if (!target) return undefined;
  const [reference, mode] = target as [number | { num: number; gen: number }, { name: string }];
  const page = typeof reference === 'number' ? reference : await pdf.getPageIndex(reference);
  const turn = (await pdf.getPage(page + 1)).rotate / 90;
  // A destination is the top of a view. It tells nothing of lines that are shown sideways, or written downwards.
  if (turn !== turns[page]) return { page, top: -Infinity };
  const tops = ((turn % 2 === 0 ? Y_AT : X_AT)[mode.name] ?? [])
    .map((at) => target[at])
    .filter((value) => typeof value === 'number')
    .map((value) => asRead(value, value, turn).baseline);
  return { page, top: tops.length > 0 ? Math.min(...tops) : -Infinity };
}

/** Each bookmark takes the lines that print its title. One that is not printed takes none, and is written in. */
export function placeBookmarks(bookmarks: readonly Bookmark[], lines: readonly PdfLine[]): Landmark[] {
  const pages = runsOf(Array.from(lines.keys()), (a, b) => lines[a].page === lines[b].page);
  const taken = new Uint8Array(lines.length);
  const placed = bookmarks.flatMap(({ title, level, page, top }): Landmark[] => {
    const indexes = pages.find(([index]) => lines[index].page >= page);
    if (!indexes) return [];
    const isBelow = (index: number): boolean => lines[index].page > page || lines[index].baseline >= top - 2;
    const free = indexes.filter((index) => !taken[index]);
    for (const first of [...free.filter(isBelow), ...free.filter((index) => !isBelow(index))]) {
      const printed = printedTitle(title, lines.slice(first, first + MOST_TITLE_LINES));
      if (!printed || taken.subarray(first, first + printed.length).includes(1)) continue;
      taken.fill(1, first, first + printed.length);
      return [
        { kind: 'heading', level, title: unwrapped(printed, title), first, end: first + printed.length },
      ];
    }
    const first = indexes.find(isBelow) ?? indexes[indexes.length - 1] + 1;
    return [{ kind: 'heading', level, title, first, end: first }];
  });
  return placed.sort((a, b) => a.first - b.first || a.end - b.end);
}

/** The bookmark's own spelling tells whether a line ends inside a word, and whether a hyphen there belongs to it. */
function unwrapped(printed: readonly string[], title: string): string {
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('\u2010', '-');
  const joint = (_: string, head: string, hyphen: string, tail: string): string =>
    [`${hyphen} `, '', hyphen].find((one) => plain(title).includes(plain(head + one + tail))) ?? `${hyphen} `;
  return printed.join('\n').replace(LINE_END, joint);
}

function printedTitle(title: string, lines: readonly PdfLine[]): string[] | undefined {
  const spellings = (text: string): string[] =>
    [text, readLabel(text)?.name ?? ''].map(wording).filter(Boolean);
  const wanted = spellings(title);
  const texts = lines.map(({ text }) => text);
  const count = texts.findIndex((_, last) =>
    spellings(texts.slice(0, last + 1).join(' ')).some((one) => wanted.includes(one)),
  );
  return count < 0 ? undefined : texts.slice(0, count + 1);
}
