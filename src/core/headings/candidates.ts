import { LEADING } from '../text/abbreviations.js';
import { endsSentence, startsInLowerCase, type Line } from '../text/text-line.js';
import type { Body, KnownLine, Titled } from './body.js';
import { listedAs, readLabel, readRelease, type Label } from './labels.js';
import {
  isInCapitals,
  isInTitleCase,
  isSentence,
  LONGEST_TITLE,
  MOST_TITLE_LINES,
  readsAsTitle,
  widthOf,
} from './shape.js';

/** Lines that could be a heading. */
export interface Candidate extends Titled {
  readonly label?: Label;
  /** The line that shows its type. */
  readonly line: KnownLine;
  /** Its underline, the `#` signs before it, or `release`. */
  readonly mark?: string;
  /** If it runs into its paragraph, how much of the first line it takes. */
  readonly lead?: number;
  /** Its label without the name under it, which may be the first line of the text instead. */
  readonly bare?: Candidate;
  /** A numbered paragraph is no heading, but tells what the others of its count are. */
  readonly isParagraph?: boolean;
}

const RULE = /^([-=~^*#+_.])\1{2,}$/;
const FENCED = /^(#{1,6}|={2,6}) +([\p{L}\d].*?)(?: [#=]+)?$/u;
/** A number and a few words up to a full stop, as in "2. Grant of License. Subject to…" */
const RUN_IN = /^\d[\d.]*\s+((?:[^.]{1,60} )?([^.\s]{2,20}))\.(?=\s+[\p{Lu}("“]|$)/u;
/** Somebody's words, a dedication, or a lead-in. */
const NO_NAME = /^[\p{Pi}"「—].*[.!?]|[:!…]$|\p{Ll}{2} \p{Ll}+\?$|^(?:Dedicated )?[Tt]o \p{Lu}[^,]*, /u;
/** The last is dialogue, as in “Come,” said Ada. */
const ENDS_AS_PROSE = /[!,;:]$|[.!?—][”’"]$| [a-z]+\.$|^[“"].*[”"] [a-z]+ .*\.$/;
const LONGEST = { lines: MOST_TITLE_LINES, characters: 2 * LONGEST_TITLE };
/** A shorter line did not wrap. */
const WRAPPED = 45;

/** In order, and never overlapping. `listed` has the wording of the entries in the contents. */
export function* findCandidates(
  body: Body,
  taken: Uint8Array,
  listed: ReadonlySet<string>,
): Generator<Candidate> {
  const { lines } = body;
  let last: Candidate | undefined;
  let isAsciiDoc = false;
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first];
    if (taken[first] || line.role) continue;
    const listingEnd = isAsciiDoc && endOfListing(lines, first);
    if (listingEnd) {
      first = listingEnd - 1;
      continue;
    }
    const isApart: boolean =
      first === 0 ||
      line.blanksBefore > 0 ||
      // AsciiDoc puts a heading's anchor right above it.
      (line.text.startsWith('==') && lines[first - 1].text.endsWith(']')) ||
      (last?.end === first && !(last.lead ?? last.isParagraph));
    const opens = isApart || endsSentence(lines[first - 1]);
    // On a page, nothing but the contents or a number alone may set a heading off.
    const label = opens || body.isPaged ? readLabel(line.text) : undefined;
    const isListed =
      body.isPaged && label?.name && !body.faceOf(line) && listed.has(listedAs(line.text, label));
    const mayStart = isApart || (label && (opens || (label.form === 'number' && !label.name)));
    const candidate: Candidate | false | undefined =
      (opens && readMarked(lines, first, label)) ||
      (isListed && { first, end: first + 1, title: line.text, label, line }) ||
      (mayStart && readUnmarked(body, first, label));
    if (!candidate || taken[candidate.end - 1]) continue;
    isAsciiDoc ||= candidate.mark?.[0] === '#' && line.text.startsWith('=') && !line.text.endsWith('=');
    yield (last = candidate);
    first = candidate.end - 1;
  }
}

/** Where headings open with `==`, two rows of dashes or dots enclose code, and underline nothing. */
function endOfListing(lines: readonly Line[], first: number): number | undefined {
  const fence = lines[first].text[0] === '.' ? '....' : '----';
  const isFence = ({ text }: Line): boolean => text.startsWith(fence) && RULE.test(text);
  if (!isFence(lines[first]) || lines.at(first + 1)?.blanksBefore !== 0) return undefined;
  if (lines[first].blanksBefore === 0 && !/[\]:+]$/.test(lines[first - 1].text)) return undefined;
  for (let last = first + 1; last < lines.length; last++) {
    if (isFence(lines[last])) return last + 1;
    if (lines[last].blanksBefore > 0 && /^==+ /.test(lines[last].text)) break;
  }
  return undefined;
}

function readMarked(lines: readonly Line[], first: number, label?: Label): Candidate | undefined {
  const overline = RULE.test(lines[first].text) && lines.at(first + 2)?.text === lines[first].text;
  const index = first + Number(overline);
  const [line, next] = [lines[index], lines.at(index + 1)];
  const { text } = line;
  if (!next || (overline && line.blanksBefore > 0)) return undefined;
  const isAsLong = Math.abs(text.length - next.text.length) <= 2;
  if (text.length > (isAsLong && RULE.test(next.text) ? LONGEST.characters : LONGEST_TITLE)) return undefined;
  const release = line.indent === 0 && line.blanksBefore > 0 && readRelease(text);
  if (next.blanksBefore === 0 && RULE.test(next.text)) {
    // A rule that is far longer than a bullet's line ends a list.
    const name =
      label?.name ?? (next.text.length < 2 * widthOf(text) ? text.replace(/^\* (?!.*:$)/, '') : text);
    const fits = isAsLong && /^(?!.*\p{L} {3,}\S).*\p{L}/u.test(text);
    if (release || (fits ? !isSentence(name) : readsAsTitle(name) && next.text[0] !== '.'))
      return { first, end: index + 2, title: text, label, line, mark: `${next.text[0]} ${overline}` };
  }
  if (overline || line.indent > 0 || line.size !== undefined) return undefined;
  const fence = FENCED.exec(text);
  // A `#` also opens a comment in a script, where code follows at once.
  if (fence && !isSentence(fence[2]) && (next.blanksBefore > 0 || /^[-*\p{Lu}\p{Lo}]/u.test(next.text)))
    return { first, end: first + 1, title: fence[2], line, mark: '#'.repeat(fence[1].length) };
  return release ? { first, end: first + 1, title: release, line, mark: 'release' } : undefined;
}

function readUnmarked(body: Body, first: number, label?: Label): Candidate | undefined {
  const { lines } = body;
  const line = lines[first];
  if (!label && !line.lead && isProse(body, line, lines.at(first + 1))) return undefined;
  const one = { first, end: first + 1, title: line.text, label, line };
  if (label?.name === '') return withName(body, one, label);

  const end = endOfTitle(body, first, label !== undefined);
  const lead = (line.size ?? 1) < 1.1 && (line.lead ?? leadOf(line.text, end !== first + 1));
  const title = line.text.slice(0, lead || 0).trimEnd();
  // A label in a face of its own is followed by its name.
  if (lead && readLabel(title)?.name !== '') {
    const bold = line.lead !== undefined && !/ital|obli/i.test(line.leadFont ?? '');
    return { ...one, title, label: readLabel(title), line: { ...line, bold }, lead };
  }
  if (!end) return label && { ...one, title: line.text.slice(0, LONGEST_TITLE), isParagraph: true };
  const whole = textOf(lines, first, end);
  return { ...one, end, title: whole, label: label && readLabel(whole) };
}

/** A quick test, which spares most paragraphs the others. */
function isProse(body: Body, line: Line, next?: Line): boolean {
  const { text, blanksBefore, indent } = line;

  if (text.length > LONGEST.characters) return true;
  if (body.faceOf(line) || blanksBefore > body.blanks || indent < body.indent) return false;
  const goesOn = next?.blanksBefore === 0;
  return /[a-z]/.test(text) && (goesOn ? text.length > 0.6 * next.text.length : ENDS_AS_PROSE.test(text));
}

/** Where a title that starts at `first` ends, unless that line starts a paragraph. */
function endOfTitle(body: Body, first: number, isLabelled: boolean): number | undefined {
  const { lines } = body;
  const line = lines[first];
  if (line.text.length > LONGEST.characters) return undefined;
  const [face, isCapitals, width] = [body.faceOf(line), isInCapitals(line.text), widthOf(line.text)];
  const isFull = width > WRAPPED && (isLabelled || !endsSentence(line));
  // No column ends in a heading, so one that seems to has wrapped.
  const spaceAbove = (next: Line): number =>
    next.spaceAbove ?? Number(!(isFull && body.isPaged && next.page === line.page));
  const goesOn = (next: KnownLine): boolean =>
    (next.blanksBefore === 0 || ((line.size ?? 1) > 1.3 && spaceAbove(next) < 0.7)) &&
    (body.faceOf(next) === face ||
      (next.monospace === true && (line.size ?? 1) > 1 && next.size === line.size)) &&
    !(isCapitals && /\p{Ll}{3}/u.test(next.text)) &&
    !(line.indent < body.indent && next.indent > line.indent && (!isFull || next.indent === body.indent)) &&
    !((face !== '' || isLabelled) && readLabel(next.text)?.name);
  let end = first + 1;
  while (end < lines.length && end - first <= LONGEST.lines && goesOn(lines[end])) end++;
  const mayWrap = face !== '' || isCapitals || (isFull && (isLabelled || line.blanksBefore > body.blanks));
  const fits = end - first <= LONGEST.lines && body.charactersIn(first, end) <= LONGEST.characters;
  if (end === first + 1 || (mayWrap && fits)) return end;
  // Its text may start right below it.
  const next = lines[first + 1];
  const isShort = (isLabelled && !isFull) || width < widthOf(next.text) * (isLabelled ? 0.8 : 0.6);
  return isShort && !startsInLowerCase(next) ? first + 1 : undefined;
}

/** Joins a bare `Chapter 3` and the name under it, if it has one. */
function withName(body: Body, bare: Candidate, label: Label): Candidate {
  const { lines } = body;
  const line = lines.at(bare.end);
  const end = line && !line.role && line.blanksBefore <= body.blanks + 2 && endOfTitle(body, bare.end, true);
  if (!end || end >= lines.length || (label.form === 'word' && (bare.line.size ?? 1) < 0.9)) return bare;
  const name = textOf(lines, bare.end, end).replace(/^_|_$/g, '');
  const own = readLabel(name);
  const isSetOff = lines[end].blanksBefore > 0 || lines[end].text.length > 2 * name.length;
  const isName = body.faceOf(bare.line)
    ? body.faceOf(line) !== ''
    : isInCapitals(name) || (isSetOff && readsAsTitle(name, LONGEST.characters) && !NO_NAME.test(name));
  const isLabelled = own && own.form !== 'word' && own.kind !== 'capital';
  if (!isName || isLabelled || !/^(?!\[).*\p{L}/u.test(name)) return bare;
  const isFigure = label.form === 'number' && label.path.length > 0;
  const title = bare.title + (isFigure || /[.:]$/.test(bare.title) ? ' ' : ': ') + name;
  const larger = (line.size ?? 1) > (bare.line.size ?? 1) ? line : bare.line;
  return { ...bare, end, title, label: { ...label, name }, line: larger, bare };
}

/** Only its capitals tell such a heading from a short sentence. The full stop of "Prof." ends neither. */
function leadOf(text: string, hasTextBelow: boolean): number | undefined {
  const [lead, name, last] = RUN_IN.exec(text) ?? [];
  if (!lead || !isInTitleCase(name) || (!hasTextBelow && isInTitleCase(text))) return undefined;
  return startsInLowerCase({ text: last }) || LEADING.has(last) ? undefined : lead.length;
}

function textOf(lines: readonly Line[], first: number, end: number): string {
  if (end === first + 1 && !lines[first].text.includes('\n')) return lines[first].text;
  const text = lines.slice(first, end).reduce((above, { text }) => `${above}\n${text}`, '');
  return text.replace(/^\n|(?<=\p{L})-\n(?=\p{Ll})|(?<=[\u3040-\u9fff])\n/gu, '').replaceAll('\n', ' ');
}
