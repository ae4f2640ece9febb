import { tally } from '../lists/groups.js';
import type { Body, Titled } from './body.js';
import type { Weighed } from './signs.js';

/** Leaves out the candidates that only their place in the document gives away. */
export function withoutLookalikes(body: Body, all: readonly Weighed[], contents?: Titled): Weighed[] {
  // Numbered paragraphs that open with a few capitalised words are a list if they span little of the text.
  const runIns = new Set(all.filter(({ lead, face }) => lead && !face));
  const [first, last] = [0, -1].map((at) => [...runIns].at(at)?.first ?? 0);
  const isList = body.shareOf(first, last) < 0.4;
  return withoutEchoes(body, withoutCover(body, all, contents)).filter(
    (one) => !(isList && runIns.has(one)) && !isInFigure(one),
  );
}

/** A line of code, or a label in a chart. A heading in such plain type keeps to the margin or the middle. */
function isInFigure({ label, line, face, size, isCapitals }: Weighed): boolean {
  if (label || !face || line.bold || line.smallCaps || size >= 1.3) return false;
  const isAdrift = (line.inset ?? 0) > 4 && (!line.centred || (size < 1 && !isCapitals));
  return isAdrift || (line.monospace === true && size < 1.1);
}

/** Of the lines on a title page, only the largest is a heading. */
function withoutCover(body: Body, all: readonly Weighed[], contents?: Titled): readonly Weighed[] {
  const secondPage = body.isPaged ? body.lines.findIndex(({ page }) => page > body.lines[0].page) : -1;
  const end = all.findIndex(({ first, end, lead }, index) => {
    const stops = [all.at(index + 1)?.first ?? body.lines.length, contents?.first ?? -1, secondPage];
    return body.hasTextIn(lead ? first : end, Math.min(...stops.filter((stop) => stop >= end)));
  });
  if (end <= 0) return all;
  const title = all.slice(0, end).reduce((best, one) => (one.size > best.size ? one : best));
  const later = tally(all.slice(end).map(({ look }) => look));
  return all.flatMap((one, index) => {
    if (one === title && one.size >= 1.1) return { ...one, points: one.points + 3 };
    const isLast = index >= end - 2 && one.line.page === all[end].line.page;
    const opensWork = isLast && one.first > (contents?.first ?? -1) && (later.get(one.look) ?? 0) > 1;
    const isLabelled = one.label && one.label.form !== 'word' && one.label.kind !== 'volume';
    return index >= end || opensWork || isLabelled || one.mark ? one : [];
  });
}

/** A page that opens with the number of the chapter that it is in has a running head. */
function withoutEchoes(body: Body, all: readonly Weighed[]): Weighed[] {
  const numbers = new Map<string, string>();
  return all.filter(({ label, first, line }) => {
    if (label?.form !== 'division') return true;
    const isEcho = numbers.get(label.kind) === label.number && body.lines[first - 1].page < line.page;
    numbers.set(label.kind, label.number);
    return !isEcho;
  });
}
