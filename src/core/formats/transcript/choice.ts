import { tally } from '../../lists/groups.js';
import type { Reading } from './layouts.js';
import type { ShownLine } from './lines.js';
import { isProperName, recur, speakersAmong } from './names.js';

interface Candidate {
  readonly line: ShownLine;
  /** Likeliest first. */
  readonly readings: readonly Reading[];
}

const QUESTION = /[?？؟](?!\S)/;
const FIRST_PERSON = /\b[Ii](?:['’]| [a-z])/;

/** Picks for each line the reading that fits the rest of the document, and leaves out lines that have none. */
export function chooseReadings(
  found: readonly Candidate[],
  paragraphs: number,
): { line: ShownLine; reading: Reading }[] {
  const messages = found.filter(({ readings }) => readings[0].irc === 'message');
  // Without a time or a handle in lower case, `<Esc> closes the menu` looks like a message.
  const isIrc = messages.some(({ line }) => !/^<\p{Lu}/u.test(line.shown)) || isTalk(messages);
  const all = found
    .map(({ line, readings }) => ({ line, readings: readings.filter(({ irc }) => isIrc || !irc) }))
    .filter(({ readings }) => readings.length > 0);
  const timed = all.flatMap(({ readings: [first] }) =>
    first.speaker && first.time !== undefined ? first : [],
  );
  // Where names have times, a colon without one is part of what was said.
  const needsTime = timed.length * 2 > all.length;
  const doubtful = all.flatMap(({ readings: [{ isDoubtful, speaker }] }) => (isDoubtful && speaker) || []);
  const isDoubtUsual = doubtful.length * 2 > all.length && recur(doubtful);
  const known = new Set(timed.flatMap(({ isDoubtful, speaker }) => (isDoubtful ? [] : speaker)));
  const candidates = all.map(({ line, readings }) => ({
    line,
    readings: readings
      .filter(({ time }) => !needsTime || time !== undefined)
      .filter(({ isDoubtful, speaker }) => !isDoubtful || isDoubtUsual || known.has(speaker)),
  }));

  const listsTalk = areListsTalk(all);
  const firsts = candidates.flatMap(({ line, readings: [first] }) => {
    if (!first || first.irc === 'notice') return [];
    return (listsTalk && line.block.kind === 'list') || !isOutlining(line, first) ? first : [];
  });
  const speakers = speakersOf(firsts, needsTime ? all.length : Math.max(paragraphs, all.length));
  return candidates.flatMap(({ line, readings }) => {
    const reading = readings.find((one) =>
      one.speaker === undefined ? !isOutlining(line, one) : speakers.has(one.speaker),
    );
    return reading ? { line, reading } : [];
  });
}

/** Minutes may give each turn a bullet. A list of options may ask questions too, but nobody in it says "I". */
function areListsTalk(all: readonly Candidate[]): boolean {
  const items = all.filter(({ line, readings }) => line.block.kind === 'list' && readings[0].speaker);
  return isTalk(items) && items.some(({ line }) => FIRST_PERSON.test(line.shown));
}

function isTalk(turns: readonly Candidate[]): boolean {
  const spoken = turns.filter(({ line: { shown } }) => QUESTION.test(shown) || FIRST_PERSON.test(shown));
  return spoken.length >= Math.max(2, 0.15 * turns.length);
}

function speakersOf(firsts: readonly Reading[], places: number): Set<string> {
  const named = firsts.filter((reading): reading is Reading & { speaker: string } => !!reading.speaker);
  const counts = tally(named.map(({ speaker }) => speaker));
  const recurs = ({ speaker = '' }: Reading): boolean => counts.get(speaker)! > 1;
  // Someone who speaks once is labelled as the others are. `Introduction (0:00)` among `Ada:` is a title.
  const layouts = new Set(named.filter(recurs).map(({ layout }) => layout));
  // Among lines that mostly have only a time, as YouTube's do, it is not enough that words come twice.
  const areRare = named.length * 2 <= firsts.length;
  const names = named
    .filter(
      ({ layout, speaker, time }) =>
        layouts.has(layout) && (!areRare || time === undefined || isProperName(speaker)),
    )
    .map(({ speaker }) => speaker);
  // A talk may name each speaker once, with a time, and go on under bare times.
  const [opening] = firsts;
  const introduced = named.filter(
    ({ layout, speaker, time, hasColon }) =>
      (areRare || named.length === 1) &&
      layout === opening.layout &&
      hasColon &&
      time !== undefined &&
      isProperName(speaker),
  );
  return new Set([...speakersAmong(names, places), ...introduced.map(({ speaker }) => speaker)]);
}

/**
 * Items such as `deps: update` or `9:15 Coffee`, and headings such as `Event: close` or `2:10 Setup`, only look like labels.
 * So does a table's row without both a name and a time.
 */
function isOutlining(line: ShownLine, { speaker, time, length, isUnmarked }: Reading): boolean {
  const { kind, start } = line.block;
  if (line.shown.startsWith('|')) return speaker === undefined || time === undefined;
  if (line.start > start || (speaker !== undefined && time !== undefined)) return false;
  return kind === 'list'
    ? time === undefined || isUnmarked
    : kind === 'heading' && length < line.shown.length;
}
