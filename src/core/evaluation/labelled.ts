import type { Block, Document } from '../document.js';
import { messageOf, SeamsError } from '../errors.js';
import { spansBetween } from '../lists/sorted.js';
import type { Unit } from '../text/units.js';

/** One line of a labelled set. Every number is an index into `units`. */
export interface Labelled {
  readonly units: readonly string[];
  /** The first unit of each top-level section, beginning with 0. */
  readonly starts: readonly number[];
  readonly sections?: readonly { readonly start: number; readonly level: number; readonly title: string }[];
  readonly paragraphs?: readonly number[];
  readonly speakers?: readonly string[];
}

export function parseLabelled(jsonLines: string): Labelled[] {
  const documents = jsonLines.split(/\r\n?|\n/).flatMap((line, index) => {
    try {
      return line.trim() === '' ? [] : [checked(JSON.parse(line) as Partial<Labelled>)];
    } catch (error) {
      throw new SeamsError('input', `Line ${index + 1} is not a labelled document: ${messageOf(error)}`);
    }
  });
  if (documents.length === 0) throw new SeamsError('input', 'The set holds no documents.');
  return documents;
}

function checked(given: Partial<Labelled>): Labelled {
  const { units, starts, paragraphs, speakers } = given;
  if (!Array.isArray(units) || !units.every((unit) => typeof unit === 'string')) {
    throw new Error('"units" must be a list of strings.');
  }
  const ascends = (start: number, index: number, all: readonly number[]): boolean =>
    Number.isInteger(start) && start < units.length && (index === 0 || start > all[index - 1]);
  if (!Array.isArray(starts) || starts[0] !== 0 || !starts.every(ascends)) {
    throw new Error('"starts" must be ascending indices of units, beginning with 0.');
  }
  if (!Array.isArray(paragraphs ?? []) || paragraphs?.every(Number.isInteger) === false) {
    throw new Error('"paragraphs" must be indices of units.');
  }
  if (speakers && speakers.length !== units.length)
    throw new Error('"speakers" must have a name for each unit.');
  return { ...given, units, starts };
}

/** The document as Seams would read it with a unit on each line, and headings off. */
export function documentOf(
  labelled: Labelled,
  showParagraphs: boolean,
): { document: Document; units: Unit[] } {
  const { speakers } = labelled;
  const paragraphs = new Set(showParagraphs ? labelled.paragraphs : []);
  const blocks: (Block & { end: number })[] = [];
  let start = 0;
  const units = labelled.units.map(({ length }, index): Unit => {
    const end = start + length;
    if (index === 0 || paragraphs.has(index) || speakers?.[index] !== speakers?.[index - 1]) {
      blocks.push(
        speakers ? { kind: 'speech', start, end, speaker: speakers[index] } : { kind: 'prose', start, end },
      );
    }
    const block = blocks[blocks.length - 1];
    block.end = end;
    const unit = { start, end, block, cut: start };
    start = end + 1;
    return unit;
  });
  const text = labelled.units.join('\n');
  return { document: { text, masked: text, blocks }, units };
}

/** Each smallest section of 8 to 40 units, as a document that needs no cut. */
export function loneSections(labelled: Labelled): Labelled[] {
  const edges = [...allStarts(labelled), labelled.units.length];
  return spansBetween(edges)
    .map(([start, end]) => excerpt(labelled, start, end))
    .filter(({ units }) => units.length >= 8 && units.length <= 40);
}

/** The first unit of each section at any level, ascending. */
export function allStarts({ units, starts, sections = [] }: Labelled): number[] {
  const all = new Set([...starts, ...sections.map(({ start }) => start)]);
  return [...all].filter((start) => start < units.length).sort((a, b) => a - b);
}

export function excerpt(
  { units, starts, sections, paragraphs, speakers }: Labelled,
  start: number,
  end: number,
): Labelled {
  const within = (indices: readonly number[]): number[] => [
    0,
    ...indices.filter((index) => index > start && index < end).map((index) => index - start),
  ];
  return {
    units: units.slice(start, end),
    starts: within(starts),
    sections: sections
      ?.filter((section) => section.start >= start && section.start < end)
      .map((section) => ({ ...section, start: section.start - start })),
    paragraphs: paragraphs && within(paragraphs),
    speakers: speakers?.slice(start, end),
  };
}
