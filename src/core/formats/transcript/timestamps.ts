import type { TimeRange } from '../../document.js';

/** Teams writes `0:0:3.5`, some tools leave out the milliseconds, and live streams count hours from 1970. */
export const TIMESTAMP = String.raw`\d{1,8}(?::\d{1,2}){1,2}(?:[.,]\d{1,3})?`;
/** Word processors turn `-->` into a dash. */
export const ARROW = '(?:--?|[–—])>';

export const SIGNATURE = /^WEBVTT(?:$|\s)/;

/** As in WebVTT, settings need no space after an end time that is written in full. */
const ARROW_TIMING = new RegExp(
  String.raw`^(${TIMESTAMP})\s*${ARROW}\s*(${TIMESTAMP})(?:\s|$|(?<=[.,]\d{3})\D)`,
);
const SBV_TIMING = /^(\d{1,4}:\d\d:\d\d\.\d{1,3}), ?(\d{1,4}:\d\d:\d\d\.\d{1,3})$/;
const MEANT_AS_TIMING = new RegExp(
  String.raw`^-?\w{0,4}:\S{1,16}\s*${ARROW}|^\S{0,20}\s*-->\s*\d+:|^\d+:\d\d:\d\d[.,]\d+(?:,\S*$|[\s>-]+\d+:)|^\w+:[\w:.]{5,12},\w+:[\w:.]{0,12}$`,
);

/** A timing line holds no words but its settings, such as `align:start`. */
const WORD = /(?:^|\s)[^\s:]*\p{L}[^\s:]*(?:\s|$)|^[[(]/u;

/** In seconds. Undefined if the minutes or seconds overflow. */
export function parseTimestamp(timestamp: string): number | undefined {
  const fields = timestamp.replace(',', '.').split(':').map(Number);
  if (fields.slice(1).some((field) => field >= 60)) return undefined;
  return Math.round(fields.reduce((total, field) => total * 60 + field) * 1000) / 1000;
}

/** Whether a trimmed line is a cue's timing line, sound or not. */
export function isTimingLine(line: string): boolean {
  return MEANT_AS_TIMING.test(line);
}

export function parseTiming(line: string): TimeRange | undefined {
  const match = ARROW_TIMING.exec(line) ?? SBV_TIMING.exec(line);
  if (!match) return undefined;
  const [start, end] = [parseTimestamp(match[1]), parseTimestamp(match[2])];
  return start === undefined || end === undefined ? undefined : { start, end: Math.max(start, end) };
}

/** Whether a text opens as WebVTT, SRT or SBV does, perhaps under a title. */
export function opensAsCaptions(text: string): boolean {
  const lines = text
    .trimStart()
    .slice(0, 1000)
    .split(/\s*[\r\n]\s*/, 4);
  if (SIGNATURE.test(lines[0])) return true;
  const quotesCaptions = lines.some((line) => /^(?:```|~~~)/.test(line));
  return !quotesCaptions && lines.some((line) => isTimingLine(line) && !WORD.test(line));
}
