import { isProse, type Document, type Span } from '../../document.js';
import { tally } from '../../lists/groups.js';
import { skipBlank } from '../../text/characters.js';
import { chooseReadings } from './choice.js';
import { readingsOf, type Reading } from './layouts.js';
import { Lines, type ShownLine } from './lines.js';
import { isProperName, mayBeName, recur, wordsOfName } from './names.js';
import { parseTimestamp } from './timestamps.js';

/** Who speaks, when, or both. It ends where the words start, and may take several lines. */
export interface Label
  extends Span, Partial<Pick<Reading, 'speaker' | 'time' | 'isTimeOfDay' | 'isUnmarked'>> {
  /** It is only hidden where it stands. */
  readonly opensNoTurn?: true;
}

interface LineLabel extends Label {
  readonly line: ShownLine;
}

/** No label opens with six plain words. Most lines of a novel that have a colon do. */
const RUNNING_TEXT = '(?:[A-Za-zß-ÿ,.;!?’“”]+ ){5}[a-z]';
/** A line that may have a label has a colon near its start, or opens with a bracket, perhaps as an item. These are quick to find. */
const MAY_HAVE_LABEL = new RegExp(
  String.raw`[:：[<](?<=(?!${RUNNING_TEXT})^[^\r\n:：]{1,100}[:：]|^(?:[^\S\r\n]{0,8}[-*+][^\S\r\n])?\\?[[<]).*`,
  'gm',
);
/** Descript marks each minute in the middle of a sentence. */
const INLINE_TIME = /\[(\d\d:\d\d:\d\d)\] ?/g;
const LONGEST_NAME = 60;
/** A quick first test: a short line that is no sentence. */
const NAME_LINE = /[^\r\n,!?“"]{2,60}(?<!\.)[\r\n]/y;
/** A layout of several lines counts where this share of the times have it. */
const USUAL = 0.8;

/** All that may be the labels of a transcript, in order. */
export function findLabels(document: Document): Label[] {
  const lines = new Lines(document);
  const opening = withNeighbours(lines, withoutHeader(document, labelsOnLines(lines)));
  const labels = opening.length >= 3 ? opening : byPlace([...opening, ...namesAlone(lines)]);
  return byPlace([...labels, ...inlineTimes(lines, labels)]);
}

function labelsOnLines(lines: Lines): LineLabel[] {
  const found = Array.from(lines.document.text.matchAll(MAY_HAVE_LABEL), ({ index }) => lines.at(index))
    .filter((line) => line !== undefined)
    .map((line) => ({ line, readings: readingsOf(line.isWhole ? line.shown : `${line.shown}…`) }))
    .filter(({ readings }) => readings.length > 0);
  const paragraphs = lines.document.blocks.filter(isProse).length;
  return chooseReadings(found, paragraphs).map(({ line, reading }) => {
    const { length, speaker, time, isTimeOfDay, isUnmarked, irc } = reading;
    const span = { start: line.start, end: lines.offsetIn(line, length), line };
    return irc === 'notice'
      ? { ...span, opensNoTurn: true }
      : { ...span, speaker, time, isTimeOfDay, isUnmarked };
  });
}

/** Leaves out the lines above the first turn, such as `Recorded by: Ada` or the hour at which the meeting began. */
function withoutHeader({ masked }: Document, labels: readonly LineLabel[]): LineLabel[] {
  const counts = tally(labels.map(({ speaker }) => speaker));
  const first = labels.findIndex(({ speaker, time, line, end, opensNoTurn }, index) => {
    if (opensNoTurn) return true;
    if (time !== undefined) return time <= (labels.at(index + 1)?.time ?? time);
    return (
      counts.get(speaker)! > 1 ||
      end === line.end ||
      /\p{Sentence_Terminal}/u.test(masked.slice(end, line.end))
    );
  });
  return labels.slice(Math.max(0, first));
}

/** Joins to each time that stands alone the lines that belong to it. */
function withNeighbours(lines: Lines, labels: readonly LineLabel[]): Label[] {
  const byStart = new Map(labels.map((label) => [label.start, label]));
  const times = labels.filter(
    ({ speaker, end, line, opensNoTurn }) => speaker === undefined && end === line.end && !opensNoTurn,
  );
  const isFree = (line: ShownLine | undefined): line is ShownLine =>
    line !== undefined && line.isWhole && !byStart.has(line.start);
  const [above, below] = [times.map((time) => lines.before(time)), times.map((time) => lines.after(time))];
  const usual = (
    neighbours: readonly (ShownLine | undefined)[],
    test: (shown: string, time: LineLabel) => boolean,
  ): (ShownLine | undefined)[] => {
    const passed = neighbours.map((line, at) =>
      isFree(line) && test(line.shown, times[at]) ? line : undefined,
    );
    return passed.filter(Boolean).length >= USUAL * times.length ? passed : [];
  };
  const usualNames = (neighbours: readonly (ShownLine | undefined)[]): (ShownLine | undefined)[] => {
    const names = usual(neighbours, isNameAlone);
    return recur(names.flatMap((line) => line?.shown ?? [])) ? names : [];
  };

  const counters = usual(above, (shown) => /^\d+$/.test(shown));
  const spelled = usual(below, spellsTime);
  const namesBelow = spelled.length > 0 ? [] : usualNames(below);
  const namesAbove = namesBelow.length > 0 ? [] : usualNames(above);
  times.forEach((time, at) => {
    // Google Meet puts a time above whoever speaks next, and other tools below.
    const [next, previous] = [below[at], above[at]].map((line) => line && byStart.get(line.start));
    const named = [previous?.end === previous?.line.end ? previous : undefined, next].find(
      (label) => label?.speaker !== undefined && label.time === undefined,
    );
    const parts = [time, named, counters[at], spelled[at], namesAbove[at], namesBelow[at]].filter(
      (part) => part !== undefined,
    );
    for (const { start } of parts) byStart.delete(start);
    const start = Math.min(...parts.map((part) => part.start));
    const end = Math.max(...parts.map((part) => part.end));
    const speaker = named?.speaker ?? (namesAbove[at] ?? namesBelow[at])?.shown;
    byStart.set(start, { ...time, start, end, speaker });
  });
  return byPlace([...byStart.values()]);
}

/** Whether the line is the time in words of any language, as "1 minute, 3 seconds" is 1:03. */
function spellsTime(shown: string, { line }: LineLabel): boolean {
  const numbers = (text: string): string => (text.match(/\d+/g) ?? []).map(Number).filter(Boolean).join();
  return /^(?:\d+\D{1,14}){1,3}$/.test(shown) && numbers(shown) === numbers(line.shown);
}

/**
 * Names that stand above what is said, with neither colon nor time. Short headings look the same,
 * so only full names count, and the `Speaker 1` of someone whose name is not known.
 */
function namesAlone(lines: Lines): Label[] {
  const { masked, blocks } = lines.document;
  const found = blocks.flatMap(({ kind, start, end }) => {
    NAME_LINE.lastIndex = start;
    const line = kind !== 'list' && NAME_LINE.test(masked) && lines.at(skipBlank(masked, start, end));
    return line && isNameAlone(line.shown) && isProperName(line.shown) ? line : [];
  });
  const counts = tally(found.map(({ shown }) => shown));
  const isFull = (name: string): boolean => wordsOfName(name).length > 1 && /\p{Ll}/u.test(name);
  const recurring = found.filter(({ shown }) => counts.get(shown)! > 1);
  if (
    recurring.length < USUAL * found.length ||
    recurring.filter(({ shown }) => isFull(shown)).length * 2 <= recurring.length
  )
    return [];
  return found
    .filter(({ start, shown }) => counts.get(shown)! > 1 || (start > recurring[0].start && isFull(shown)))
    .map(({ start, end, shown }) => ({ start, end, speaker: shown }));
}

function inlineTimes(lines: Lines, labels: readonly Label[]): Label[] {
  const { text, blocks } = lines.document;
  let [label, block] = [0, 0];
  return Array.from(text.matchAll(INLINE_TIME)).flatMap(({ 0: mark, 1: clock, index: start }) => {
    while (label < labels.length && labels[label].end <= start) label++;
    while (block < blocks.length && blocks[block].end <= start) block++;
    const [end, time] = [start + mark.length, parseTimestamp(clock)];
    const isFree = block < blocks.length && isProse(blocks[block]) && !(labels[label]?.start <= start);
    // Before a full stop or a comma it cites the recording, as a summary does.
    const cites = /[.,;([]/.test(text.charAt(end));
    return isFree && !cites && time !== undefined ? { start, end, time, opensNoTurn: true as const } : [];
  });
}

function isNameAlone(shown: string): boolean {
  return (
    shown.length <= LONGEST_NAME &&
    mayBeName(shown) &&
    /^[\p{L}@].*[^\p{Sentence_Terminal},:：…]$/u.test(shown)
  );
}

export function byPlace(labels: Label[]): Label[] {
  return labels.sort((a, b) => a.start - b.start);
}
