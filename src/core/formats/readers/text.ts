import type { Block, Document, Page, Span } from '../../document.js';
import { Memory } from '../../memory.js';
import { cleanText, Mask } from '../../text/mask.js';
import { hasColumns } from '../has-columns.js';
import { singleSpaced } from '../plain/double-spacing.js';
import { findTypedFurniture } from '../plain/furniture.js';
import { Hyphenation } from '../plain/hyphenation.js';
import { findWork } from '../plain/licence.js';
import { opensWithWord, readLines, spanOf, type SourceLine } from '../../text/text-line.js';
import { wrapWidth } from '../plain/paragraphs.js';
import { readProse } from '../plain/prose.js';
import { apartAtGutters } from '../plain/side-by-side.js';
import { findStructure, type Landmark } from '../../headings/structure.js';

/** A scene break or a rule. */
const ORNAMENT = /^(?:[-*_=~#•·—–＊◇◆⁂][-*_=~#•·—–＊◇◆\s]{2,200}|[*#⁂])$/;

/** Reads the structure that an author or a typesetter left in plain text. */
export function read(text: string, memory = new Memory()): Document {
  const mask = new Mask(text);
  const all = readLines(text, memory);
  const isPaged = text.includes('\f');
  const work = findWork(all);
  const body = all.slice(work.first, work.end);
  const furniture = findTypedFurniture(isPaged ? body : []);
  for (const { start, end } of furniture) mask.hide(start, end);
  const kept = isPaged ? body.filter((line) => !furniture.has(line)) : body;
  // No span of the file holds a sentence of one column. The `columns` format reads them in order instead.
  const isSideBySide = hasColumns(text);
  const spaced = singleSpaced(kept);
  const { lines, landmarks } = isSideBySide
    ? { lines: apartAtGutters(kept), landmarks: [] }
    : findStructure(spaced);

  const marked: Block[] = [];
  if (work.first > 0)
    marked.push({ kind: 'boilerplate', ...spanOf(all.slice(0, work.first)), title: 'Front matter' });
  if (work.end < all.length)
    marked.push({ kind: 'boilerplate', ...spanOf(all.slice(work.end)), title: 'Licence' });

  const inLandmark = new Uint8Array(lines.length);
  for (const landmark of landmarks) {
    const { first, end } = landmark;
    const own = lines.slice(first, end);
    marked.push(blockOf(landmark, spanOf(own)));
    inLandmark.fill(1, first, end);
    for (const line of own) if (isOrnament(line)) mask.hideStyling(line.start, line.end);
  }

  const setting = {
    width: wrapWidth(lines),
    hyphenation: new Hyphenation(lines, isPaged),
    runsOverPages: isPaged && !isSideBySide,
  };
  // A run can be known by its text only if nothing elsewhere has changed its lines.
  const isAsTyped = !isPaged && !isSideBySide && spaced === kept;
  const prose = readProse(runsBetween(lines, inLandmark), setting, mask, isAsTyped ? memory : new Memory());
  const blocks = marked.concat(prose).sort((a, b) => a.start - b.start);
  const hasPages = isPaged && (furniture.size > 0 || !hasStrayFormFeed(text));
  return { text, masked: mask.toString(), blocks, ...(hasPages && { pages: pagesOf(text) }) };
}

/** Objects that are built by spreading each get a shape of their own, which slows all that reads blocks. */
function blockOf(landmark: Landmark, { start, end }: Span): Block {
  const title = cleanText(landmark.title);
  return landmark.kind === 'heading'
    ? { kind: 'heading', title, level: landmark.level, start, end }
    : { kind: 'boilerplate', start, end, title };
}

/** The runs of lines between the landmarks and the ornaments. */
function runsBetween(lines: readonly SourceLine[], inLandmark: Uint8Array): SourceLine[][] {
  const runs: SourceLine[][] = [];
  for (let index = 0, first = 0; index <= lines.length; index++) {
    if (index < lines.length && !inLandmark[index] && !isOrnament(lines[index])) continue;
    if (index > first) runs.push(lines.slice(first, index));
    first = index + 1;
  }
  return runs;
}

function isOrnament(line: SourceLine): boolean {
  return !opensWithWord(line) && ORNAMENT.test(line.text);
}

/** pdftotext ends every page with one, the last included. */
function hasStrayFormFeed(text: string): boolean {
  const first = text.indexOf('\f');
  return first === text.lastIndexOf('\f') && first < text.trimEnd().length;
}

function pagesOf(text: string): Page[] {
  const starts = [0, ...Array.from(text.matchAll(/\f/g), ({ index }) => index + 1)];
  return starts
    .filter((start) => start < text.length)
    .map((start, index) => ({ start, kind: 'page', number: index + 1 }));
}
