import { charactersBy } from '../../../core/headings/body.js';
import type { Line } from '../../../core/text/text-line.js';
import type { Face } from './face.js';
import type { StyledText, Run } from './run.js';

/** Its size is in points. */
export type Look = Face & Pick<Line, 'lead' | 'leadFont'> & { readonly size: number };

const EMPHASES = ['bold', 'italic', 'smallCaps'] as const;
/** A heading in bold may hold a symbol that is not. */
const NEARLY_ALL = 0.8;

/** How a line looks as a whole. `text` is the run's, as it will be written. */
export function lookOf(run: Run, text: string): Look {
  // Numbers, bullets and punctuation often come from another font.
  const worded = run.parts.filter((part) => /\p{L}/u.test(part.text));
  const all = worded.length > 0 ? worded : run.parts;
  // Code keeps its own font inside a heading. After a colon or a full stop, it is the text that follows one.
  const words = all.filter(({ face }) => !face.monospace);
  const isTitle =
    words.length > 0 &&
    words.every(({ face }) => face.bold) &&
    !/[.:]$/.test(words[words.length - 1].text.trim());
  const parts = isTitle ? words : all;
  const length = (own: readonly StyledText[]): number => own.reduce((sum, part) => sum + part.text.length, 0);
  const [bold, italic, smallCaps] = EMPHASES.map(
    (emphasis) => length(parts.filter(({ face }) => face[emphasis])) >= NEARLY_ALL * length(parts),
  );
  const initials = parts[0].size;
  const hasShrunkCapitals =
    !/[\p{Ll}\p{Lo}]/u.test(text) &&
    parts.some(({ text, size }) => size < 0.9 * initials && size > 0.65 * initials && /\p{L}{2}/u.test(text));
  return {
    monospace: words.length === 0,
    font: charactersBy(parts, ({ face }) => face.font)[0][0],
    bold,
    italic,
    smallCaps: smallCaps || hasShrunkCapitals,
    size: hasShrunkCapitals ? initials : run.size,
    ...leadOf(run.parts, parts, text),
  };
}

function leadOf(
  all: readonly StyledText[],
  worded: readonly StyledText[],
  text: string,
): Pick<Look, 'lead' | 'leadFont'> {
  const { face } = worded[0];
  const emphasis = EMPHASES.find((one) => face[one]);
  const rest = emphasis && worded.find((part) => !part.face[emphasis]);
  if (!rest) return {};
  // Parts are joined with or without spaces, so only the other characters can be counted.
  const opening = all
    .slice(0, all.indexOf(rest))
    .reduce((sum, part) => sum + part.text.replace(/\s/g, '').length, 0);
  const lead = new RegExp(`^(?:\\s*\\S){${opening}}`).exec(text)?.[0].length;
  return lead ? { lead, leadFont: face.font } : {};
}
