import { endsSentence, WIDEST_WRAP, type Line } from '../../text/text-line.js';

const MID_SENTENCE = /^[\p{Ll}\p{Lo}]/u;

/** The lines as if single-spaced, where a blank line follows each wrapped line of a paragraph. */
export function singleSpaced<L extends Line>(lines: readonly L[]): readonly L[] {
  let close = 0;
  if (lines.some(({ blanksBefore }) => blanksBefore === 0 && ++close * 5 > lines.length)) return lines;
  const width = new Int32Array(lines.map(({ text }) => text.length)).sort()[Math.floor(lines.length * 0.9)];
  if (!(width <= WIDEST_WRAP)) return lines;
  const followsFullLine = (index: number): boolean =>
    index > 0 && lines[index - 1].text.length >= 0.7 * width;
  const wrapped = lines.filter(
    (line, index) =>
      followsFullLine(index) && !endsSentence(lines[index - 1]) && MID_SENTENCE.test(line.text),
  );
  if (wrapped.length < Math.max(2, lines.length / 3)) return lines;
  return lines.map((line, index) => {
    // A short line may be a heading, with no more space below it than any other.
    const blanks =
      line.blanksBefore === 1 ? Number(!followsFullLine(index)) : Math.floor(line.blanksBefore / 2);
    return { ...line, blanksBefore: blanks };
  });
}
