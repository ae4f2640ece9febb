import { endsSentence, startsInLowerCase, WIDEST_WRAP, type Line } from '../text/text-line.js';
import type { Titled } from './body.js';
import { isStockTitle, listedAs, readLabel } from './labels.js';
import { LONGEST_TITLE, MOST_TITLE_LINES, readsAsTitle } from './shape.js';

const TITLE =
  /^(?:(?:table of )?contents(?: of vol.*)?|inhalt(?:sverzeichnis|sübersicht)?|table des matières|sommaire|[ií]ndice|sumário|(?:tabla de )?contenidos?|conteúdo|inhoud|list of (?:figures|tables|illustrations)|목\s*차|차\s*례|содержание|оглавление|目\s*[录錄次]|(?:ال)?(?:فهرس|محتويات)|विषय[- ]?सूची|अनुक्रमणिका)[.:]?$/i;
const PAGE_NUMBER = /(?:\. ?\.|…|\s\s|\t)\s?(?:\d{1,4}|[ivx]{1,5})$/;
/** A word for "chapter" or "table", in any language. */
const KIND_WORD = /^[^\d\s]{1,12} ?(?=\d)/;
const LEADER = /\. ?\. ?\.\s*\d{1,4}$/;

/** The later line that opens a paragraph with the same number and words as this one. */
type HeadingOf = (index: number) => number | undefined;

/** Tables of contents, with the wording of their entries. Without a title, it takes three entries in a row. */
export function findContents(lines: readonly Line[]): (Titled & { entries: string[] })[] {
  const found = [];
  const headingOf = headingFinder(lines);
  for (let first = 0; first + 3 < lines.length; first++) {
    if (lines[first].blanksBefore === 0 && startsInLowerCase(lines[first])) continue;
    const isTitled = isContentsTitle(lines[first].text);
    const opens = isTitled || opensRun(lines[first], lines[first + 1], lines[first + 2]);
    if (!opens && !opensOutline(lines, first, headingOf)) continue;
    const from = first + Number(isTitled);
    const end = endOfEntries(lines, from, headingOf);
    if (end - first < 3) continue;
    const entries = lines.slice(from, end).map(({ text }) => nameOf(text));
    found.push({ first, end, title: isTitled ? lines[first].text : 'Contents', entries });
    first = end - 1;
  }
  return found;
}

export function isContentsTitle(text: string): boolean {
  return text.length <= 30 && TITLE.test(text);
}

/** A part, its first chapter and that chapter's first section follow each other too, but differ in kind. */
function opensRun(first: Line, second: Line, third: Line): boolean {
  // In prose, one of three lines mostly goes on from the last, and that is quickly seen.
  const goesOn = (startsInLowerCase(second) || startsInLowerCase(third)) && !/\d/.test(third.text.slice(-1));
  if (goesOn || !isEntry(third) || !isEntry(second) || !isEntry(first)) return false;
  return readLabel(second.text)?.kind === readLabel(third.text)?.kind;
}

/** In any language: numbered lines, close together, that come again in order through most of the text. */
function opensOutline(lines: readonly Line[], first: number, headingOf: HeadingOf): boolean {
  if (lines[first].blanksBefore === 0 || !/^1\b/.test(lines[first].text)) return false;
  const headings: number[] = [];
  let [end, entries] = [first, 0];
  do {
    // Steps that are explained further on end as sentences do.
    const heading = !lines[end].text.endsWith('.') && headingOf(end);
    if (heading && heading > (headings.at(-1) ?? 0)) headings.push(heading);
    entries += Number(isLabelled(lines[end].text));
  } while (lines.at(++end)?.blanksBefore === 0);
  const isSpread = headings[headings.length - 1] - headings[0] > (lines.length - end) / 2;
  return headings.length >= Math.max(3, 0.8 * entries) && isSpread;
}

function headingFinder(lines: readonly Line[]): HeadingOf {
  const keyOf = (text: string): string | undefined => {
    const label = readLabel(text);
    // An entry and its heading may wrap at different words.
    return label?.name && `${label.number} ${nameOf(text).slice(0, 12)}`;
  };
  // Most texts never ask.
  let last: Map<string | undefined, number> | undefined;
  return (index) => {
    const key = keyOf(lines[index].text);
    if (!key) return undefined;
    last ??= new Map(
      lines.flatMap(({ text, blanksBefore }, at) =>
        blanksBefore > 0 ? [[keyOf(text) ?? keyOf(text.replace(KIND_WORD, '')), at] as const] : [],
      ),
    );
    const heading = last.get(key) ?? 0;
    return heading > index ? heading : undefined;
  };
}

function isEntry(line: Line): boolean {
  if (line.text.length > WIDEST_WRAP) return false;
  const label = readLabel(line.text);
  if (label?.form !== 'division') return LEADER.test(line.text.slice(-12));
  return label.name === '' || !endsSentence(line) || readsAsTitle(label.name);
}

/** The entries end where the first of them comes again, or else at the heading before the first prose. */
function endOfEntries(lines: readonly Line[], from: number, headingOf: HeadingOf): number {
  let prose = from;
  while (prose < lines.length && (!isProse(lines[prose], lines.at(prose + 1)) || headingOf(prose)))
    prose = endOfEntry(lines, prose, headingOf);
  const own = lines.slice(from, prose);
  const opening = keysOf(lines[from].text);
  const comesAgain = ({ text }: Line): boolean =>
    !PAGE_NUMBER.test(text) && keysOf(text).some((key) => opening.includes(key));
  const ends = [
    own.findLastIndex(comesAgain),
    own.findLastIndex(({ text }, index) => index > 0 && PAGE_NUMBER.test(text)) + 1,
    own.findIndex(
      (line, index) => index > 0 && index >= own.length - 4 && line.blanksBefore > own[1].blanksBefore,
    ),
    own.length - Number(prose < lines.length && isLabelled(own.at(-1)?.text ?? '')),
  ];
  return from + (ends.find((end) => end > 0) ?? 0);
}

/** The later lines of a wrapped entry read as prose. But it comes again, or a label follows with no full stop. */
function endOfEntry(lines: readonly Line[], first: number, headingOf: HeadingOf): number {
  const below = lines.slice(first + 1, first + 1 + MOST_TITLE_LINES);
  const more = below.findIndex(({ text, blanksBefore }) => blanksBefore > 0 || isLabelled(text));
  if (more <= 0 || !isLabelled(lines[first].text)) return first + 1;
  const isUnfinished = isLabelled(below[more].text) && !/[.:;。।]$/.test(below[more - 1].text);
  return first + 1 + (isUnfinished || headingOf(first) ? more : 0);
}

function isProse(line: Line, next?: Line): boolean {
  const { text } = line;
  if (text.length > WIDEST_WRAP || /[。।]/.test(text)) return true;
  if (PAGE_NUMBER.test(text) || isLabelled(text)) return false;
  const isSentence = endsSentence(line) && text.length > 40 && /\s\p{Ll}+\s\p{Ll}+\s\p{Ll}/u.test(text);
  if (text.length > LONGEST_TITLE || isSentence) return true;
  return next?.blanksBefore === 0 && startsInLowerCase(next) && !PAGE_NUMBER.test(next.text.slice(-8));
}

function isLabelled(text: string): boolean {
  return readLabel(text) !== undefined || isStockTitle(text);
}

function keysOf(text: string): string[] {
  const label = readLabel(text);
  return [nameOf(text), label ? label.kind + label.number : ''].filter(Boolean);
}

function nameOf(text: string): string {
  const label = readLabel(text);
  return label?.name === '' ? '' : listedAs(text, label).replace(/\d{1,4}$/, '');
}
