import type { Document } from '../../document.js';
import { countUpTo } from '../../lists/sorted.js';
import type { Label } from './labels.js';
import { CLOCK } from './layouts.js';
import { areRound, parseTimestamp } from './timestamps.js';

/** It opens the heading, or ends it in brackets. A bare time at the end may be a verse, as in "John 3:16". */
const HEADING_TIME = new RegExp(
  String.raw`(?<=^[^\p{L}\p{N}[(]*)[[(]?(${CLOCK})(?!\s?[AP]M\b)[^\p{L}\p{N}“‘"'¿¡]+|[[(](${CLOCK})[\])](?=[^\p{L}\p{N}]*$)`,
  'u',
);
const LONGEST_HEADING = 200;
/** Google Meet ends with the length of the call and a warning that a machine took it down, and Teams with who stopped it. */
const CLOSING = new RegExp(
  String.raw`^(?:[#* ]*(?:Transcription|Meeting) ended after (${CLOCK}).*(?:\s+.*computer generated.*)?|(?:!\[\]\(\S*\) )?\**(?:\p{Lu}[^\s:]* ){1,4}stopped transcription)(?=\s*$(?![^]))`,
  'mu',
);
const LONGEST_CLOSING = 400;

/** The times and notes of a transcript that stand outside its turns. They say too little to make a document a transcript. */
export function labelsOutsideTurns(document: Document, labels: readonly Label[]): Label[] {
  const headings = inHeadings(document, labels);
  const hasTimes = labels.some(({ time }) => time !== undefined) || areOfRecording(document, headings);
  const closing = inClosing(document).filter(({ start }) => start >= labels[labels.length - 1].end);
  return [...(hasTimes ? headings : []), ...closing];
}

/** `9:30 standup` and `3:16 today` are only titles. A recording's times start near zero, are set apart, or are padded but not round. */
function areOfRecording({ text }: Document, headings: readonly Label[]): boolean {
  if (headings.length < 2) return false;
  const [{ start, end, time }] = headings;
  return (
    time! < 60 || /[[(|–—-]/.test(text.slice(start, end)) || (text[start] === '0' && !areRound(headings))
  );
}

/** Only a time that fits between those around it counts. */
function inHeadings({ masked, blocks }: Document, labels: readonly Label[]): Label[] {
  const timed = labels.filter(({ time }) => time !== undefined);
  const starts = timed.map(({ start }) => start);
  return blocks.flatMap(({ kind, start, end }) => {
    const match =
      kind === 'heading' && end - start < LONGEST_HEADING && HEADING_TIME.exec(masked.slice(start, end));
    const time = match ? parseTimestamp(match[1] || match[2]) : undefined;
    if (!match || time === undefined) return [];
    const next = countUpTo(starts, end - 1);
    const before: Label | undefined = timed[next - 1];
    const isFree = !before || (before.end <= start && before.time! <= time);
    if (!isFree || time > (timed.at(next)?.time ?? time)) return [];
    const at = start + match.index;
    return { start: at, end: at + match[0].length, time, opensNoTurn: true as const };
  });
}

function inClosing({ text }: Document): Label[] {
  const from = Math.max(0, text.length - LONGEST_CLOSING);
  const match = CLOSING.exec(text.slice(from));
  if (!match) return [];
  const start = from + match.index;
  const time = match[1] ? parseTimestamp(match[1]) : undefined;
  return [{ start, end: start + match[0].trimEnd().length, time }];
}
