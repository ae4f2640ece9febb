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

/** No recording has played this long before its first word, so a first time from here on is a time of day. */
const EARLIEST_TIME_OF_DAY = 6 * 3600;
const DAY = 24 * 3600;

/** The time from which a transcript counts, given its first. */
export function originOf(first: number): number {
  return first >= EARLIEST_TIME_OF_DAY ? first : 0;
}

/** The seconds since `origin`, over midnight too. */
export function since(origin: number, time: number): number {
  const elapsed = time - origin + (time < origin - DAY / 2 ? DAY : 0);
  return Math.max(0, Math.round(elapsed * 1000) / 1000);
}

export function rangeFrom(origin: number, { start, end }: TimeRange): TimeRange {
  return { start: since(origin, start), end: since(origin, end) };
}

/** Whether all end in 0 or 5, as a timetable's do. */
export function areRound(labels: readonly { readonly time?: number }[]): boolean {
  return labels.every(({ time }) => time! % 5 === 0);
}
