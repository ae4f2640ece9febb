import { decodeHTML } from 'entities/decode';
import type { Cue, Span, Warning } from '../../document.js';
import { cleanText, Mask } from '../../text/mask.js';
import { findCueBlocks } from './cue-blocks.js';
import { parseTimestamp, TIMESTAMP } from './timestamps.js';

export interface ParsedCue extends Cue {
  readonly identifier: string | undefined;
  /** The name in the cue's first `<v>` tag. */
  readonly voice: string | undefined;
  /** On one line, without markup. */
  readonly text: string;
  /** Those that have text. A line is divided where a voice starts. */
  readonly lines: readonly CueLine[];
  /** The timestamps inside the text, each with the offset after it. */
  readonly wordTimes: readonly { readonly offset: number; readonly time: number }[];
}

export interface CueLine extends Span {
  readonly voice: string | undefined;
  readonly text: string;
}

export interface ParsedCaptions {
  readonly cues: readonly ParsedCue[];
  /** The source with the tags and entities of its cues masked. */
  readonly masked: string;
  readonly warnings: readonly Warning[];
}

interface Tag {
  /** With the slash of a closing tag. */
  readonly name: string;
  readonly start: number;
}

const TAGS = '[cibusv]|[IBU]|lang|ruby|rt|font|FONT|span|em|strong';

/** Only known tags count, since captions leave the brackets of `x < 5` and `List<int>` unescaped. */
const MARKUP = new RegExp(
  [
    String.raw`(?<voiceTag><v(?:\.[^\s<>]*)?(?:\s(?<voice>[^<>]*))?>)`,
    `<(?<time>${TIMESTAMP})>`,
    String.raw`(?<entity>&#?\w{1,32};?)`,
    String.raw`(?<lineBreak><br ?/?>|\\N)`,
    // Bare words make no tag of `a<b and c>d`, but classes and attributes do.
    String.raw`<(?<tag>/?(?:${TAGS}))(?:\.[^<>]*|\s+[\w-]+\s*=[^<>]*|\s*)>`,
    String.raw`<(?:lang|font|FONT|span|/v)\s[^<>]*>|</>`,
    // What is left of a tag or a time that was cut short or miswritten.
    String.raw`<(?:/(?:${TAGS})?|c\.[\w.-]*)$|<\d+:[\d:]+\.\d{3,}(?:>|$)`,
    String.raw`\{\\[^{}]*\}`,
  ].join('|'),
  'g',
);

/** The cues of a WebVTT, SRT or SBV file, as they are written. A broken one is skipped, with a warning. */
export function parseCues(source: string): ParsedCaptions {
  const { blocks, warnings } = findCueBlocks(source);
  const mask = new Mask(source);
  const markups = blocks.map(({ lines }) => maskMarkup(mask, lines));
  const masked = mask.toString();
  const cues = blocks.map(({ start, identifier, time }, index): ParsedCue => {
    const { pieces, wordTimes } = markups[index];
    const lines = pieces
      .map((piece) => ({ ...piece, text: cleanText(masked.slice(piece.start, piece.end)) }))
      .filter(({ text }) => text !== '');
    const text = cleanText(lines.map((line) => line.text).join('\n'));
    const voice = lines.find((line) => line.voice !== undefined)?.voice;
    return { start, end: pieces.at(-1)?.end ?? start, identifier, time, voice, text, lines, wordTimes };
  });
  return { cues, masked, warnings };
}

function maskMarkup(
  mask: Mask,
  lines: readonly Span[],
): { pieces: Omit<CueLine, 'text'>[]; wordTimes: ParsedCue['wordTimes'] } {
  const pieces: Omit<CueLine, 'text'>[] = [];
  const wordTimes: { offset: number; time: number }[] = [];
  let voice: string | undefined;
  for (const line of lines) {
    let pieceStart = line.start;
    let isVoiceClosed = false;
    const tags: Tag[] = [];
    for (const { 0: markup, index, groups = {} } of mask.text.slice(line.start, line.end).matchAll(MARKUP)) {
      const [start, end] = [line.start + index, line.start + index + markup.length];
      mask.replace(start, end, groups.entity ? decodeHTML(markup) : groups.lineBreak ? ' ' : '');
      const time = groups.time ? parseTimestamp(groups.time) : undefined;
      if (time !== undefined) wordTimes.push({ offset: end, time });
      if (groups.tag) tags.push({ name: groups.tag, start });
      if (groups.tag === '/v') isVoiceClosed = true;
      if (!groups.voiceTag) continue;
      isVoiceClosed = false;
      pieces.push({ start: pieceStart, end: start, voice });
      pieceStart = start;
      voice = groups.voice ? cleanText(decodeHTML(groups.voice)) || undefined : undefined;
    }
    pieces.push({ start: pieceStart, end: line.end, voice });
    // A voice keeps the rest of its line, such as a full stop after `</v>`.
    if (isVoiceClosed) voice = undefined;
    hideReadings(mask, tags, line.end);
  }
  return { pieces, wordTimes };
}

/** The `<rt>` of a `<ruby>` only spells how the word before it sounds. */
function hideReadings(mask: Mask, tags: readonly Tag[], lineEnd: number): void {
  const rubyTags = tags.filter(({ name }) => /^\/?(?:ruby|rt)$/.test(name));
  let isInRuby = false;
  rubyTags.forEach(({ name, start }, index) => {
    if (name.endsWith('ruby')) isInRuby = name === 'ruby';
    if (name === 'rt' && isInRuby) mask.hide(start, rubyTags.at(index + 1)?.start ?? lineEnd);
  });
}
