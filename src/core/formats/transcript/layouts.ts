import { cleanText } from '../../text/mask.js';
import { COLON, isProperName, mayBeName, NAME } from './names.js';
import { ARROW, parseTimestamp } from './timestamps.js';

/** One way to read the start of a line: as who speaks, when, or both. */
export interface Reading {
  /** How many characters of the line it takes. */
  readonly length: number;
  readonly speaker: string | undefined;
  readonly time: number | undefined;
  readonly isTimeOfDay: boolean;
  /** Readings that have the same pattern are written in the same way. */
  readonly layout: RegExp;
  readonly hasColon: boolean;
  /** Ordinary words often look like this name, so the layout counts only where most labels have it. */
  readonly isDoubtful: boolean;
  /** A time such as `3:16` before words or in a table, which may as well be a verse or an item of an agenda. */
  readonly isUnmarked: boolean;
  /** Its kind on IRC. A notice, such as who joined, takes the whole line. */
  readonly irc: 'message' | 'action' | 'notice' | undefined;
}

export const CLOCK = String.raw`\d{1,3}(?::\d\d?:\d\d?|:\d\d)(?:[.,]\d{1,3})?`;
/** Video editors add frames, as in `00:01:02:15`. */
const FRAMES = String.raw`(?:[:;]\d\d)?`;
const TIME = String.raw`(?<time>${CLOCK})${FRAMES}(?:\s?(?<half>[AaPp])\.?[Mm]\b\.?)?(?:\s?(?:${ARROW}|[-–])\s?${CLOCK}${FRAMES})?`;
/** A time that links to the recording has two pairs of brackets. */
const MARKED = String.raw`[[(<{【]\s?\[?${TIME}\]?\s?[\])>}】]`;
const STAMP = String.raw`(?:[[(<{【]\s?\[?)?${TIME}(?:\]?\s?[\])>}】])?`;
const WHO = `(?<name>${NAME})`;
const BRACKETED = String.raw`[[(<【](?<bracketed>[^[\]<>【】:]{1,60}?)[\])>】]`;
const EITHER = `(?:${BRACKETED}|${WHO})`;
const GAP = String.raw`(?:\s*[-–—|·•,]\s+|\s+)`;
/** A chat goes on for days, so its dates and hours are no times of a recording. */
const DATED = String.raw`\[?(?:\d{1,4}[-./]\d\d?[-./]\d{1,4}|\d\d? [A-Z][a-z]{2})(?:T|,?\s)${CLOCK}(?:\s?[AaPp]\.?[Mm]\b\.?|Z|[+-]\d\d:?\d\d)?\]?`;
/** A nickname on IRC, which is no tag of HTML. A rank may stand before it, and an address after it. */
export const NICK = String.raw`<[ @+%~]?(?!(?:[abipu]|br|d[dt]|em|h\d|li|t[dhr])>)(?<nick>[^\s!/<>]{1,60})(?:![^\s<>]+)?>(?! *::?=)(?:\s+|$)`;
const WHEN = `(?:${DATED}|${STAMP})${GAP}`;
const SPELLED = String.raw`\d+ (?:hour|minute|second)s?`;

interface Layout {
  readonly pattern: RegExp;
  readonly isDoubtful: boolean;
  readonly needsTime: boolean;
}

const layout = (pattern: string, isDoubtful = false, needsTime = pattern.includes('<time>')): Layout => ({
  pattern: new RegExp(`^(?:>>\\s*|\\| *)?${pattern}`, 'u'),
  isDoubtful,
  needsTime,
});

/** In order of precedence. */
const LAYOUTS = [
  // IRC: 13:23 <ada> text, or 13:23 * ada waves. Its notices: 13:23 *** ada has quit
  layout(String.raw`(?:${WHEN})?(?:${NICK}|(?<=\s)\* (?=(?<actor>\S+) ))`, false, false),
  layout(String.raw`${WHEN}(?<notice>\*\*\*|-!-|<--|-->|===) .*`),
  // WhatsApp: 06.08.2016, 13:23 - Ada: text, with a ~ before a stranger
  layout(String.raw`${DATED}${GAP}(?:~\s?)?${WHO}${COLON}`, false, true),
  // Its notices, which no sign tells from a message
  layout(`${DATED}${GAP}`, false, true),
  // Zoom's chat: 10:01:02 From Ada to Everyone: text
  layout(String.raw`${STAMP}\s+From\s+${WHO}(?:\s+[Tt]o\s[^:]{1,80})?${COLON}`),
  // [00:01:02] Ada: text
  layout(`${STAMP}:?${GAP}${EITHER}${COLON}`),
  // Rev: Ada (01:02): text
  layout(String.raw`${EITHER}(?:${GAP}|(?=[[(]))${STAMP}${COLON}`),
  // Ada: (01:02) text, or with a bare time that is set apart
  layout(String.raw`${EITHER}${COLON}${MARKED}:?\s*`),
  layout(String.raw`${EITHER}${COLON}${STAMP}(?:\s{2,}|\t|$|(?<=:\d\d:\d\d)\s)`),
  // [Ada 01:02] text, and [01:02 - Ada] text
  layout(String.raw`[[(]${WHO}${GAP}${TIME}[\])]:?\s*`, true),
  layout(String.raw`[[(]${TIME}${GAP}${WHO}[\])]:?\s*`, true),
  layout(`${EITHER}${COLON}`),
  // Otter, Teams and Zoom: Ada  1:02, with the text below
  layout(`${EITHER}${GAP}${STAMP}$`),
  layout(String.raw`${EITHER}(?:${GAP}|(?=[[(]))${STAMP}(?:${GAP}|$)`, true),
  // Word's transcription: 00:01:02 Ada, with the text below or in the next cell
  layout(String.raw`${STAMP}${GAP}${EITHER}(?:\t\s*| [-–—|] |$)`, true),
  layout(String.raw`(?:${STAMP}${GAP}|(?!<))${BRACKETED}\s+`, true, false),
  // YouTube's panel, copied with the time that it spells out for screen readers: 1:031 minute, 3 secondstext
  layout(String.raw`(?<time>\d+(?::\d\d){1,2})\s?${SPELLED}(?:, ${SPELLED})*\s*`),
  layout(String.raw`${STAMP}:?(?:${GAP}|$)`),
  // faster-whisper: [62.50s -> 66.00s] text
  layout(String.raw`\[(?<time>\d+\.\d+)s -> [\d.]+s\]\s*`, false, false),
];

/** The patterns are slow to compile, and most texts never need those with a time. */
const LAYOUTS_WITHOUT_TIME = LAYOUTS.filter(({ needsTime }) => !needsTime);

/** The readings of a line, likeliest first. */
export function readingsOf(line: string): Reading[] {
  const readings: Reading[] = [];
  for (const { pattern, isDoubtful } of /\d:\d/.test(line) ? LAYOUTS : LAYOUTS_WITHOUT_TIME) {
    const match = pattern.exec(line);
    if (!match) continue;
    const groups: Partial<Record<string, string>> = match.groups ?? {};
    const { bracketed, nick, actor, notice, time: clock, half } = groups;
    const name = groups.name ?? bracketed ?? nick ?? actor;
    const irc = nick ? 'message' : actor ? 'action' : notice ? 'notice' : undefined;
    const speaker = name && cleanText(name);
    const time = clock === undefined ? undefined : secondsOf(clock, half, irc !== undefined);
    if ((speaker !== undefined && !mayBeName(speaker)) || (clock !== undefined && time === undefined))
      continue;
    const fillsLine = match[0].length >= line.length;
    readings.push({
      length: match[0].length,
      speaker,
      time,
      // Zoom saves its captions as `[Ada] 10:01:02`.
      isTimeOfDay: irc !== undefined || half !== undefined || /^\[[^\]]+\] \d\d:\d\d:\d\d$/.test(line),
      layout: pattern,
      hasColon: /[:：](?!\d)/.test(match[0]),
      isDoubtful,
      isUnmarked: !fillsLine && /^\d+:\d\d\W+$|^\|\D*\d+:\d\d(?![:\d])/.test(match[0]),
      irc,
    });
  }
  return readings;
}

/** Whether a line plainly starts someone's turn, for a reader that must decide which lines to join. */
export function opensTurn(line: string): boolean {
  if (!/[:：]/.test(line)) return false;
  return readingsOf(line).some(({ speaker, isUnmarked }) =>
    speaker === undefined ? !isUnmarked : isProperName(speaker),
  );
}

/** `half` is the A of AM or the P of PM. A chat's clock, too, starts with the hour. */
function secondsOf(clock: string, half: string | undefined, isChat: boolean): number | undefined {
  if (half === undefined && !isChat) return parseTimestamp(clock);
  const [hours, minutes, seconds = '0'] = clock.split(':');
  const hour = half === undefined ? hours : (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0);
  return parseTimestamp(`${hour}:${minutes}:${seconds}`);
}
