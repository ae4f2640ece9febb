import { readLabel } from '../../headings/labels.js';
import { runsOf, tally } from '../../lists/groups.js';
import { wording, type Line } from '../../text/text-line.js';

/** A line with its distances from the head and the foot of its page, in lines of body text. */
export interface PlacedLine extends Pick<Line, 'text' | 'page' | 'size' | 'bold'> {
  readonly head: number;
  readonly foot: number;
}

type Edge = 'head' | 'foot';

/** How many lines at each edge of a page may be furniture. */
const DEPTH = 3;
/** In lines: how far furniture strays from page to page, and how far it stands from the text. */
const [STRAY, GAP] = [0.3, 1.5];
/** An inch from the edge, where the text itself may start, the gap has to be wider than that under a heading. */
const [INCH, WIDE_GAP] = [5.3, 2.3];
/** The last line of a shorter page is not at its foot. */
const SHORTEST_PAGE = 20;
/** How many letters tell one title from another. */
const OPENING = 8;
const PAGE_NUMBER =
  /^(?:page |seite |стр\. ?|第)?[-–—[( ]{0,3}(\d{1,4}|[ivx]{1,6})(?: ?(?:of|von|sur|из|\/) ?\d{1,4})?[-–—\]) 页]{0,3}$/i;
/** Not part of a time or of a section's number. */
const WHOLE_NUMBER = /(?<!\d[.:]?)\d{1,4}(?![\d.:])/g;
/** The front matter's page number, apart at either end of a line. */
const ROMAN_NUMBER = /^[ivxl]{1,7}(?= {3})|(?<= {3})[ivxl]{1,7}$/;
/** As in `Question 3`, which may well open page 3. */
const LABEL = /^\p{L}+ \d+(?!\d| {3})/u;
/** TeX draws the sign as a `c` and a circle, which may be lost. */
const COPYRIGHT = /(?:©|\bc|\bcopyright) ?(?:19|20)\d\d\b/i;

/**
 * Running heads, footers and page numbers: what stands outside the text, at a place that the document keeps for
 * them. Each page's lines must be in order from top to bottom. `margin` is the share of a page that they may lie in.
 */
export function findFurniture<L extends PlacedLine>(lines: readonly L[], margin = 1): Set<L> {
  const pages = runsOf(lines, (a, b) => a.page === b.page);
  const fewest = pages.length > 4 ? 3 : 2;
  const furniture = new Set<L>();
  const counted = new Set<L>();
  const echoes = findEchoes(pages);
  for (const edge of ['head', 'foot'] as const) {
    const inwards = pages.map((page) =>
      edge === 'head' ? page.slice(0, DEPTH + 1) : page.slice(-DEPTH - 1).reverse(),
    );
    const outer = inwards
      .flatMap((page) => page.slice(0, DEPTH))
      .filter((line) => line.text.length <= 200 && line[edge] <= margin * (line.head + line.foot));
    for (const line of withPageNumbers(outer, edge, fewest)) counted.add(line);
    const places = runsOf(
      outer.toSorted((a, b) => a[edge] - b[edge]),
      (a, b) => b[edge] - a[edge] < STRAY,
    );
    const running = new Set(
      places.flatMap((place) => runningAt(place, edge, counted, echoes, fewest, pages.length)),
    );
    for (const page of inwards) {
      const inner = page.findIndex((line) => !counted.has(line) && !running.has(line));
      const block = inner < 0 ? page : page.slice(0, inner);
      // Words that only repeat may be the text's own, unless a gap or their size sets them off.
      const last = block.findLastIndex(
        (line, index) =>
          counted.has(line) ||
          (line.size ?? 1) < 0.95 ||
          (index + 1 < page.length &&
            page[index + 1][edge] - line[edge] >=
              (line[edge] < INCH || offsetsOf(line).length > 0 ? GAP : WIDE_GAP)),
      );
      for (const line of block.slice(0, last + 1)) furniture.add(line);
      // A page number may have a notice beyond it.
      for (const line of page) if (counted.has(line) && PAGE_NUMBER.test(line.text)) furniture.add(line);
    }
  }
  for (const line of findImprint(pages[0] ?? [], furniture)) furniture.add(line);
  return furniture;
}

/** The first lines of pages that only repeat titles which stand in larger type, in full or cut short. */
function findEchoes<L extends PlacedLine>(pages: readonly L[][]): Set<L> {
  const titles = new Map<string, string>();
  const isTitle = (words: string): boolean => titles.get(words.slice(0, OPENING))?.startsWith(words) === true;
  const echoes = new Set<L>();
  for (const page of pages) {
    const large = page.filter(({ size = 1 }) => size > 1.1).map(({ text }) => wording(text));
    large.forEach((words, index) => {
      const title = large.slice(index, index + DEPTH).join('');
      titles.set(words.slice(0, OPENING), title).set(title.slice(0, OPENING), title);
    });
    const { text, size = 1, bold } = page[0];
    const parts = text
      .split(/ {3}|…/)
      .map(wording)
      .filter(Boolean);
    if (size <= 1.02 && !bold && parts.length > 0 && parts.every(isTitle)) echoes.add(page[0]);
  }
  return echoes;
}

/** The lines with a number that rises with the page, alone or among words that stay the same. */
function withPageNumbers<L extends PlacedLine>(lines: readonly L[], edge: Edge, fewest: number): L[] {
  const patterns = lines.map((line) => numberPatterns(line, edge));
  const counts = tally(patterns.flat());
  return lines.filter((_, index) =>
    patterns[index].some((pattern) => (counts.get(pattern) ?? 0) >= (pattern.startsWith('#') ? 2 : fewest)),
  );
}

function numberPatterns({ text, page, size = 1 }: PlacedLine, edge: Edge): string[] {
  const line = text.replace(/\s+/g, ' ');
  const number = PAGE_NUMBER.exec(line)?.[1];
  if (number !== undefined) {
    if (/\d/.test(number)) return [`#${Number(number) - page}`];
    return number === number.toLowerCase() ? ['#roman'] : [];
  }
  if (edge === 'head' && size > 1) return [];
  // The front matter has too few pages for the words beside its numbers to recur.
  const roman = readLabel(ROMAN_NUMBER.exec(text)?.[0].toUpperCase() ?? '');
  if (roman) return [`roman ${roman.path[0] - page}`];
  const opening = edge === 'head' && !/^page/i.test(line) ? (LABEL.exec(text)?.[0].length ?? 0) : 0;
  return [...line.matchAll(WHOLE_NUMBER)]
    .filter(({ index }) => index >= opening)
    .map(
      ({ 0: digits, index }) =>
        ` ${line.slice(0, index)}#${Number(digits) - page}${line.slice(index + digits.length)}`,
    );
}

/** The furniture among the lines that stand at one height on their pages, if that place is kept for it. */
function runningAt<L extends PlacedLine>(
  place: readonly L[],
  edge: Edge,
  counted: ReadonlySet<L>,
  echoes: ReadonlySet<L>,
  fewest: number,
  pageCount: number,
): L[] {
  const keyOf = ({ text, size }: L): string => `${size} ${text.replace(/\s+/g, ' ')}`;
  const repeats = tally(place.map(keyOf));
  const offsets = tally(place.flatMap(offsetsOf));
  const isAtFoot = place.some(({ head }) => head >= SHORTEST_PAGE) || counted.size > 0;
  const recurs = (line: L): boolean => {
    const { size = 1 } = line;
    const count = repeats.get(keyOf(line)) ?? 0;
    if (count < fewest || (edge === 'foot' && !isAtFoot)) return false;
    // Titles and last lines repeat too, but not on nearly every page.
    const mayBeText = size > 1.1 || (edge === 'foot' && size >= 0.95);
    return !mayBeText || count >= 0.8 * Math.max(place.length, pageCount / 2);
  };
  // The title beside a page number changes with the chapter.
  const isNumbered = (line: L): boolean =>
    offsetsOf(line).some((offset) => (offsets.get(offset) ?? 0) >= Math.max(fewest, place.length / 5));
  const own = edge === 'head' ? place.filter((line) => echoes.has(line)) : [];
  const sure = new Set(own.length < fewest ? [] : own);
  for (const line of place) if (counted.has(line) || recurs(line) || isNumbered(line)) sure.add(line);
  if (sure.size < 0.4 * place.length) return [];
  const smallSizes = new Set([...sure].map(({ size = 1 }) => size).filter((size) => size < 0.95));
  return place.filter((line) => sure.has(line) || smallSizes.has(line.size ?? 1));
}

/** How far a number that stands apart at either end of a line is from the index of its page. */
function offsetsOf({ text, page, size = 1 }: PlacedLine): number[] {
  if (size > 1.1) return [];
  const apart =
    size < 0.95 && readLabel(text)?.form !== 'division'
      ? /^\d{1,4}(?= |$)|(?<= )\d{1,4}$/g
      : /^\d{1,4}(?= {3}|$)|(?<= {3})\d{1,4}$/g;
  return (text.match(apart) ?? []).map((digits) => Number(digits) - page);
}

/** The publisher's notice under the number of the first page, with that number. It does not recur. */
function findImprint<L extends PlacedLine>(page: readonly L[], furniture: ReadonlySet<L>): L[] {
  const first = page.findLastIndex((line) => furniture.has(line) && PAGE_NUMBER.test(line.text));
  const lines = first < 1 ? [] : page.slice(first, first + 1 + DEPTH);
  return lines.slice(0, lines.findIndex(({ text }) => COPYRIGHT.test(text)) + 1);
}

/** The furniture of a text whose pages end in form feeds. */
export function findTypedFurniture<L extends Line>(lines: readonly L[]): Set<L> {
  const placed = runsOf(lines, (a, b) => a.page === b.page).flatMap((page) => {
    let row = 0;
    const rows = page.map(({ blanksBefore }, index) => (row += index > 0 ? 1 + blanksBefore : 0));
    return page.map((line, index) => ({
      line,
      text: line.text,
      page: line.page,
      head: rows[index],
      foot: row - rows[index],
    }));
  });
  return new Set([...findFurniture(placed)].map(({ line }) => line));
}
