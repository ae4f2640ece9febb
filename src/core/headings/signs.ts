/* The points for and against one candidate. About four make a heading, with those that its family adds. */
import { endsSentence, startsInLowerCase } from '../text/text-line.js';
import type { Body } from './body.js';
import type { Candidate } from './candidates.js';
import { isCaption, isStockTitle, listedAs } from './labels.js';
import * as shape from './shape.js';

export interface Weighed extends Candidate {
  /** As `Body.faceOf`. */
  readonly face: string;
  readonly size: number;
  readonly isCapitals: boolean;
  /** Whether it has a division's label, or a title such as Preface. */
  readonly isKnown: boolean;
  /** Names how it is set. */
  readonly look: string;
  /** How far its type and its place stand out from the body. */
  readonly prominence: number;
  readonly points: number;
}

export const NEVER = -30;
const NO_TITLE = /^(?:the end|end of .*|finis|ende|fin|конец)\.?$|^[-*•+] |©/i;
const CALLOUT = /^(?:note|nb|tip|hint|warning|caution|important)[.:!]?$/i;
const SPOKEN = /!|^[\p{Pi}"'「—–-].*[.?,…—]|[.?…—][\p{Pf}"'」]$|…$/u;

export function weigh(body: Body, candidate: Candidate, listed: ReadonlySet<string>): Weighed {
  const { title, label, line, lead, mark, first, end } = candidate;
  const { size = 1, indent, blanksBefore, spaceAbove = 0 } = line;
  const [face, isCapitals] = [body.faceOf(line), shape.isInCapitals(label?.name || title)];
  const isStrong = (line.bold === true && !body.bold) || line.smallCaps === true;
  const isOutdented = indent < body.indent && (indent === 0 || indent < (body.lines.at(end)?.indent ?? 0));
  const prominence = sum(
    size >= 1.1 ? 3 + Number(size >= 1.3) : Number(size >= 1.03),
    size < 0.93 && (isStrong && size > 0.75 ? -1.5 : -3),
    isStrong ? 2 : size < 1.1 && face !== '' && 0.5,
    isCapitals && (isStrong || size >= 1.1 ? 0.5 : 2),
    (line.centred === true || spaceAbove >= 0.7) && 0.5,
    blanksBefore > body.blanks && Math.min(2, blanksBefore - body.blanks) / (body.isPaged ? 4 : 1),
    isOutdented && 2,
  );
  const place = indent < body.indent ? indent : indent > body.indent + 1;
  const look = mark ?? [face || [isCapitals, place, blanksBefore > body.blanks], lead !== undefined].join();
  const isKnown = label?.form === 'division' || isStockTitle(title);
  // With the spread first, each of these would have a shape of its own, and be slow to read.
  const weighed = { face, size, isCapitals, isKnown, look, prominence, points: 0, ...candidate };
  const isListed = listed.size > 0 && !candidate.isParagraph && listed.has(listedAs(title, label));
  const goesOn = startsInLowerCase({ text: body.lines[first].text.slice(lead).trimStart() });
  const setting = lead ? (goesOn ? NEVER : 0.5) : forNeighbours(body, weighed, isOutdented);
  const own = mark === 'release' ? 4 : mark ? 9 : forWords(weighed) + setting;
  weighed.points = sum(own, prominence, isListed && 3, isKnown && 4.5);
  return weighed;
}

function forWords(heading: Weighed): number {
  const { title, label, lead, face, prominence, isKnown, isCapitals } = heading;
  if (heading.isParagraph) return -5;
  if (isCaption(title) || NO_TITLE.test(title)) return NEVER;
  const name = (label?.name ?? title).replace(/^_|_$|\[\d+\]$/g, '');
  const words = lead ? name.replace(/[.:：。]$/, '') : name;
  if (words === '' || (isKnown && /(?:^|: )[-\d –]+$/.test(words))) return 0;
  const [isStyled, isFree] = [face !== '' && prominence >= 1.5, !label || label.form === 'word'];
  // Nothing but its words vouches for a line that has no number and no type of its own.
  const isBare = isFree && !isStyled;
  const isTitleCase = shape.isInTitleCase(words);
  const width = !isBare && /[?？]$/.test(words) ? 0 : shape.widthOf(words);
  return sum(
    CALLOUT.test(title) && -4,
    !/\p{L}{2}|\p{Lo}/u.test(words) ? -6 : shape.isNoWording(words) && (isStyled && label ? -2 : -6),
    !shape.opensAsTitle(words) && (isBare ? -2.5 : -1),
    shape.UNFINISHED.test(words) && -4,
    shape.isSentence(words) && (isBare || label?.kind === 'section' || label?.kind === 'article' ? -7 : -3),
    isFree && !isCapitals && words.endsWith('.') && (label && isBare ? -4 : -2.5),
    /[:：]$/.test(words) && !isStyled && (isBare && !isCapitals ? -4 : -1),
    -Math.max(0, Math.ceil((width - (isBare && !isTitleCase ? 60 : 90)) / 20)),
    isFree && SPOKEN.test(words) && (isStyled ? -2 : -4),
    isBare && /[,，—]|[:：]\s*\S|[?？]$/.test(words) && !(isTitleCase && / .* /.test(words)) && -1,
    // A speaker's name, or a label on a form.
    !label && lead !== undefined && /[:：]$/.test(title) && isTitleCase && -2,
  );
}

function forNeighbours(body: Body, heading: Weighed, isOutdented: boolean): number {
  const { first, end, title, label, face, size, isCapitals, isKnown } = heading;
  const [above, own, next] = [body.lines[Math.max(0, first - 1)], body.lines[first], body.lines.at(end)];
  const isFigure = body.isPaged && label?.kind === 'decimal' && !label.name;
  if (!next || (isFigure && (!face || above.page === own.page))) return NEVER;
  const leadsWords = shape.isMostlyLetters(next.text.slice(0, 60));
  if (isOutdented && next.indent > own.indent) return 2;
  const isClose = first > 0 && own.blanksBefore <= body.blanks && size < 1.1;
  const [isBare, isInSentence] = [!label && !face, isClose && !face && !isCapitals && !endsSentence(above)];
  const isItem = own.size !== undefined && label?.path.length === 1;
  return sum(
    own.blanksBefore > 0 ? 1 : -0.5,
    leadsWords ? next.text.length > Math.min(50, 1.5 * title.length) && 1 : isBare && isClose && -1.5,
    startsInLowerCase(next) && (next.blanksBefore === 0 ? -6 : face ? -1 : -2),
    // A sentence leads up to it, as "The sign read:" and "Yours," do, or ends in it, as in "Section 4."
    isClose && !label && /[,，:：]$/.test(above.text) && !/[:：]$/.test(title) && -4,
    isInSentence && (label ? /\p{Ll}.*\.$/u.test(title) && !label.name && -4 : -0.5),
    // A place to sign, and a term above its definition.
    next.text.startsWith('_____') && -4,
    isBare && own.indent > 0 && next.blanksBefore === 0 && next.indent > own.indent && -2,
    // On a page, figures, formulas and lists leave many short lines.
    body.isPaged && !face && !isKnown && (!label || isItem) && -1.5,
  );
}

export function sum(...points: readonly (number | false)[]): number {
  return points.reduce<number>((total, one) => total + (one || 0), 0);
}
