import type { Document, SpeechBlock } from '../../document.js';
import { SeamsError } from '../../errors.js';
import { skipBlank } from '../../text/characters.js';
import { cleanText, HIDDEN, Mask } from '../../text/mask.js';
import { COLON, isProperName, NAME, recur, speakersAmong } from '../transcript/names.js';
import { isSound, setSoundsAside } from '../transcript/sounds.js';
import { originOf, rangeFrom } from '../transcript/timestamps.js';
import type { CueLine, ParsedCaptions, ParsedCue } from './cue.js';
import { findPauses } from './pauses.js';
import { withoutRepeats } from './repeats.js';

const CHANGE = String.raw`(?:>${HIDDEN}*>|[-–—](?![\d-]))[>\s${HIDDEN}]*`;
const BRACKETED = String.raw`[[(](?<bracketed>[^[\]()]{1,60})[\])](?:(?<colon>${COLON})|\s+|$)`;
/** A dash or `>>` marks a change of speaker, and a name may follow or stand alone. */
const OPENING = new RegExp(`^(?<change>${CHANGE})?(?<label>${BRACKETED}|(?<name>${NAME})${COLON})?`, 'u');

/** What a line opens with. A part that it lacks is empty. */
interface Opening {
  readonly change: string;
  readonly labelStart: number;
  readonly label: string;
  readonly name: string;
  /** Words in brackets without a colon are more often an aside than a name. */
  readonly isDoubtful: boolean;
}

/** Reads the cues of any caption format as turns of speech. Only the spoken words are left unmasked. */
export function speechOf(
  text: string,
  { cues: written, masked: untagged, warnings }: ParsedCaptions,
): Document {
  if (written.length === 0 && warnings.length > 0) {
    const { line } = warnings[0];
    throw new SeamsError(
      'input',
      `No caption cue can be read: line ${line} should give a start and an end time.`,
    );
  }
  const cues = withoutRepeats(text, withNameLines(written)).filter(
    ({ lines }) => !lines.every((line) => isSound(line.text)),
  );
  const origin = originOf(written[0]?.time.start ?? 0);
  const mask = new Mask(untagged);
  const blocks = findTurns(mask, cues);
  setSoundsAside(mask);
  const masked = mask.toString();
  return {
    text,
    masked,
    blocks,
    cues: cues.map(({ start, end, time }) => ({ start, end, time: rangeFrom(origin, time) })),
    pauses: findPauses(masked, cues),
    warnings,
  };
}

/** A transcript saved from Teams as text has the speaker on the first line of every cue. */
function withNameLines(cues: readonly ParsedCue[]): readonly ParsedCue[] {
  const isNamed = ({ voice, lines }: ParsedCue): boolean =>
    voice === undefined &&
    lines.length > 1 &&
    isProperName(lines[0].text) &&
    !/[.,:：\])]$/.test(lines[0].text);
  const names = cues.filter(isNamed).map(({ lines }) => lines[0].text);
  if (names.length < 0.9 * cues.length || !recur(names)) return cues;
  return cues.map((cue) => {
    if (!isNamed(cue)) return cue;
    const [{ text: voice }, ...lines] = cue.lines;
    return { ...cue, voice, lines: lines.map((line) => ({ ...line, voice })) };
  });
}

/** Hides all that lies between the spoken lines, and joins them for as long as the speaker stays the same. */
function findTurns(mask: Mask, cues: readonly ParsedCue[]): SpeechBlock[] {
  const openings = cues.map(({ lines }) => openingsOf(mask.text, lines));
  const speakers = speakersOf(openings);
  const turns: { kind: 'speech'; start: number; end: number; speaker?: string }[] = [];
  let named: string | undefined;
  let spokenTo = 0;
  cues.forEach((cue, cueIndex) => {
    cue.lines.forEach((line, index) => {
      const { change, labelStart, label, name } = openings[cueIndex][index];
      const isNamed = speakers.has(name);
      if (isNamed || change) named = isNamed ? name : undefined;
      const wordsStart = labelStart + (isNamed ? label.length : 0);
      mask.replace(spokenTo, wordsStart, spokenTo < wordsStart ? '\n' : '');
      spokenTo = line.end;

      const speaker = line.voice ?? named;
      const turn = turns.at(-1);
      if (turn && turn.speaker === speaker && !change) turn.end = line.end;
      else
        turns.push({ kind: 'speech', start: index === 0 ? cue.start : line.start, end: line.end, speaker });
    });
  });
  mask.hide(spokenTo, mask.text.length);
  return turns;
}

/** The line below a name that stands alone is what that person says, whatever colon it holds. */
function openingsOf(masked: string, lines: readonly CueLine[]): Opening[] {
  return lines
    .map((line) => openingOf(masked, line))
    .map((opening, index, all) => {
      const { name = '', labelStart = 0, label = '' } = all[index - 1] ?? {};
      return name !== '' && labelStart + label.length >= lines[index - 1].end
        ? { ...opening, name: '' }
        : opening;
    });
}

function openingOf(masked: string, { start, end, voice }: CueLine): Opening {
  const from = skipBlank(masked, start, end);
  const groups: Partial<Record<string, string>> = OPENING.exec(masked.slice(from, end))?.groups ?? {};
  const { change = '', label = '', bracketed, name = bracketed ?? '', colon } = groups;
  return {
    change,
    labelStart: from + change.length,
    label,
    name: voice === undefined ? cleanText(name) : '',
    isDoubtful: bracketed !== undefined && colon === undefined,
  };
}

/** Where every cue opens with a name, as in Zoom's files, none needs to recur. */
function speakersOf(cues: readonly (readonly Opening[])[]): Set<string> {
  const named = cues
    .flatMap((lines) =>
      lines.filter(({ change, name }, index) => index === 0 || change || isProperName(name)),
    )
    .filter(({ name, isDoubtful }) => name !== '' && !(isDoubtful && isSound(`(${name})`)));
  const bracketsAreNames = named.filter(({ isDoubtful }) => isDoubtful).length * 2 > cues.length;
  const names = named
    .filter(({ name, isDoubtful }) => !isDoubtful || bracketsAreNames || /^speaker[ _]?\d+$/i.test(name))
    .map(({ name }) => name);
  const isEveryCueNamed = cues.length > 1 && names.length >= cues.length && names.every(isProperName);
  return isEveryCueNamed ? new Set(names) : speakersAmong(names, cues.length);
}
