import type { Span } from '../../document.js';
import { cleanText } from '../../text/mask.js';
import { areFields } from './fields.js';
import { COLON, NAME, speakersAmong } from './names.js';
import { ARROW, parseTimestamp } from './timestamps.js';

/** What opens a line of a transcript: who speaks, when, or both. It ends where the words start. */
export interface Label extends Span {
  readonly speaker: string | undefined;
  readonly time: number | undefined;
}

const CLOCK = String.raw`\d{1,3}(?::\d\d){1,2}(?:[.,]\d{1,3})?`;
const TIME = String.raw`(?<time>${CLOCK})(?:\s?(?:${ARROW}|[-–])\s?${CLOCK})?`;
const STAMP = String.raw`[[(]?${TIME}[\])]?`;
const WHO = `(?<name>${NAME})`;

const FORMS = [
  // [00:01:02] Ada: text
  String.raw`${STAMP}\s+(?:[-–]\s)?${WHO}${COLON}`,
  // Ada (01:02): text
  String.raw`${WHO}\s+${STAMP}${COLON}`,
  // Ada: text, or Ada: (01:02) text
  String.raw`${WHO}${COLON}(?:[[(]${TIME}[\])]\s*)?`,
  // Otter and Teams write "Ada  1:02" above the text, and Zoom "[Ada] 10:01:02".
  String.raw`\[?${WHO}\]?\s+${STAMP}$`,
  // A time alone. Before text it needs brackets or hours, or it may be a verse such as 3:16.
  String.raw`(?=[[(]|\d+:\d\d:|[\d:]+$)${STAMP}(?:\s+|$)`,
].map((form) => new RegExp(`^${form}`, 'u'));

/** Every label has a colon near the start of its line. Finding the colon first is far quicker than the line. */
const CANDIDATE = /[:：](?<=^([^\r\n:：]{1,100}).).*/gm;
const LONGEST_LABEL = 160;
/** A text is a transcript when this share of its paragraphs have a label, or `SOLE` of them for a single speaker. */
const SHARE = 0.25;
const SOLE = 0.6;

/** The labels of a plain text by the offset at which each starts. There are none unless it is a transcript. */
export function findLabels(text: string, paragraphs: number): Map<number, Label> {
  const found = Array.from(text.matchAll(CANDIDATE), ({ 0: rest, 1: head, index }) =>
    labelOf(head + rest, index - head.length),
  ).filter((label) => label !== undefined);
  // Where labels have times, a colon without one is part of what was said.
  const timed = found.filter(({ speaker, time }) => speaker !== undefined && time !== undefined);
  const candidates = timed.length * 2 > found.length ? found.filter(({ time }) => time !== undefined) : found;
  const names = candidates.flatMap(({ speaker }) => speaker ?? []);
  const speakers = speakersAmong(names, Math.max(paragraphs, candidates.length));
  const labels = candidates.filter(({ speaker }) => speaker === undefined || speakers.has(speaker));
  const needed = Math.max(3, paragraphs * (speakers.size === 1 ? SOLE : SHARE));
  const recurring = labels.length - speakers.size;
  // A glossary has labels too, but hardly any come back.
  const isTranscript = labels.length >= needed && recurring * 3 >= labels.length && !areFields(text, labels);
  return new Map(isTranscript ? labels.map((label) => [label.start, label]) : []);
}

function labelOf(line: string, lineStart: number): Label | undefined {
  const start = lineStart + line.length - line.trimStart().length;
  const opening = line.trim().slice(0, LONGEST_LABEL);
  for (const form of FORMS) {
    const match = form.exec(opening);
    if (!match) continue;
    const { name, time }: Partial<Record<string, string>> = match.groups ?? {};
    return {
      start,
      end: start + match[0].length,
      speaker: name === undefined ? undefined : cleanText(name),
      time: time === undefined ? undefined : parseTimestamp(time),
    };
  }
  return undefined;
}
