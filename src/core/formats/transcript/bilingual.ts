import type { CueLine, ParsedCue } from './cues.js';

const NOT_LATIN = /(?!\p{Script=Latin})\p{L}/u;
const LEAST_SHARE = 0.8;

/**
 * Bilingual subtitles say each cue twice, in two scripts. Read together, the halves of two sentences would
 * alternate, so only the upper language is read.
 */
export function withoutTranslations(cues: readonly ParsedCue[]): readonly ParsedCue[] {
  const translated = cues.filter(
    ({ lines }) => lines.length > 1 && isLatin(lines[0]) !== isLatin(lines[lines.length - 1]),
  );
  const latinOnTop = translated.filter(({ lines }) => isLatin(lines[0])).length;
  const isUpperLatin = latinOnTop * 2 > translated.length;
  const consistent = isUpperLatin ? latinOnTop : translated.length - latinOnTop;
  if (consistent < Math.max(3, LEAST_SHARE * cues.length)) return cues;
  return cues.map((cue) => ({
    ...cue,
    lines: cue.lines.filter((line, index) => index === 0 || isLatin(line) === isUpperLatin),
  }));
}

function isLatin({ text }: CueLine): boolean {
  return !NOT_LATIN.test(text);
}
