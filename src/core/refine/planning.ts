import type { Analysis } from '../analysis/analysis.js';
import { isProse, speakersIn, type Span } from '../document.js';
import { runsOf } from '../lists/groups.js';
import { countUpTo, inside, spansBetween } from '../lists/sorted.js';
import type { SolveOptions } from '../options/options.js';
import { givenTitle } from '../outline/given-titles.js';
import type { Outliner } from '../outline/outliner.js';
import { kindOf } from '../outline/titling.js';
import { branchesOf, type Branch } from '../outline/tree.js';
import type { Laid } from '../saved/lay-over.js';
import { staysWhole } from '../segmentation/layout.js';
import { shorten } from '../text/display.js';
import { cleanText } from '../text/mask.js';
import { forcedGaps, gapFinder } from '../text/units.js';
import { digestOf } from '../titles/digest.js';
import type { Digest, NumberedLine, Plan, PlanRequest } from './plan.js';

/** In characters. A model needs only the opening of a table or a listing to know what it is. */
const LONGEST_VERBATIM = 200;
/** Authors' sections grow with the square root of the text's words, up to a text of about `longestText`. */
const USUAL_WORDS = { least: 4, most: 20, longestText: 16_000 };

/** What a model has yet to be asked about a document. */
export function planFor(outliner: Outliner, options: SolveOptions, request: PlanRequest): Plan {
  const { units } = outliner.analysis;
  const gapAt = gapFinder(units);
  const { within = { start: 0, end: Infinity }, by, afresh = request.within !== undefined } = request;
  const range = { start: gapAt(within.start), end: gapAt(within.end) };
  const isDone = (laid?: Laid): boolean =>
    !afresh && laid?.section.by === by && laid.intactEnd !== undefined && laid.intactEnd === laid.end;
  if (range.start >= range.end || outliner.anchors.letters.text === '') return { kind: 'titles', lines: [] };
  if (request.wanted !== 'sections')
    return { kind: 'titles', lines: digestsOf(outliner, options, range, request.wanted, isDone) };

  const { cuts } = outliner.overlaid(options);
  const isSegments = [range.start, range.end].every(
    (gap) => gap === units.length || cuts.segments.includes(gap),
  );
  return {
    kind: 'sections',
    lines: unread(outliner, options, range, isDone).flatMap(lineMaker(outliner, options)),
    level: isSegments ? 'segment' : 'subsection',
    isMeeting: speakersIn(outliner.analysis.document.blocks).length > 1,
  };
}

function digestsOf(
  outliner: Outliner,
  options: SolveOptions,
  range: Span,
  wanted: 'titles' | 'parts',
  isDone: (laid?: Laid) => boolean,
): Digest[] {
  const { analysis, roots } = outliner.tree(options);
  const { savedWords } = outliner.uncorrected(options);
  const { units } = analysis;
  const isWanted = (branch: Branch): boolean =>
    range.start <= branch.start &&
    branch.end <= range.end &&
    (wanted === 'titles' || kindOf(branch) === 'part') &&
    givenTitle(analysis, branch) === undefined &&
    !isDone(savedWords.sectionOf(branch));
  return branchesOf(roots)
    .filter(isWanted)
    .map((branch) => {
      const { start: unit, end } = branch;
      const titles = branch.children.flatMap((child) => savedWords.titleOf(child)?.title ?? []);
      const text =
        wanted === 'parts' && titles.length > 0
          ? `Its sections: ${titles.join('; ')}`
          : digestOf(outliner.sentences, { start: units[unit].start, end: units[end - 1].end });
      return { unit, end, level: kindOf(branch), text };
    });
}

/** The stretches of prose that the model has not read as they are now, each between two cuts that must stand. */
function unread(
  outliner: Outliner,
  options: SolveOptions,
  range: Span,
  isDone: (laid?: Laid) => boolean,
): Span[] {
  const { analysis, cuts, pins, merged } = outliner.overlaid(options);
  const { units } = analysis;
  const fixed = new Set([
    ...forcedGaps(units).filter((gap) => !merged.has(gap)),
    ...cuts.segments.filter((gap) => pins.has(gap)),
  ]);
  const saved = outliner.uncorrected(options).saved.filter(({ level }) => level === 'segment');
  const isRead = new Uint8Array(units.length + 1);
  const starts = new Set(saved.map(({ start }) => start));
  for (const laid of saved) {
    // New text may go on with the section before it.
    const isFollowed = laid.end === units.length || starts.has(laid.end) || fixed.has(laid.end);
    if (isDone(laid) && !laid.section.titleOnly && isFollowed) isRead.fill(1, laid.start, laid.end);
  }
  const gaps = Array.from({ length: range.end - range.start }, (_, index) => range.start + index);
  return runsOf(gaps, (a, b) => isRead[a] === isRead[b] && !fixed.has(b))
    .filter((run) => !isRead[run[0]] && run.some((unit) => isProse(units[unit].block)))
    .map((run) => ({ start: run[0], end: run[run.length - 1] + 1 }));
}

/** Only the places where a cut is allowed start a line, so a model cannot cut anywhere else. */
function lineMaker(outliner: Outliner, options: SolveOptions): (stretch: Span) => NumberedLine[] {
  const { analysis, merged, cuts } = outliner.overlaid(options);
  const { wordsBefore } = analysis;
  const layout = outliner.layout(options);
  const allowed = layout.problems
    .flatMap((problem) => (staysWhole(layout, problem, options) ? [] : problem.gaps.slice(1, -1)))
    .filter((gap) => !merged.has(gap));
  const forced = [...forcedGaps(analysis.units), analysis.units.length];
  const isSteered = options.penalty !== 1 || (options.sections ?? options.targetLength) !== undefined;
  const inferred = isSteered ? outliner.segmentStarts({ ...options, corrections: [] }) : cuts.segments;

  return ({ start, end }) => {
    const run = forced.slice(countUpTo(forced, start) - 1, countUpTo(forced, start) + 1);
    const words = wordsBefore[run[1]] - wordsBefore[run[0]];
    const scale = Math.sqrt(Math.min(words, USUAL_WORDS.longestText));
    const mean = words / (inside(inferred, run).length + 1);
    const usualWords = isSteered
      ? ([0.7 * mean, 1.4 * mean] as const)
      : ([USUAL_WORDS.least * scale, USUAL_WORDS.most * scale] as const);
    return spansBetween([start, ...inside(allowed, [start, end]), end]).map(([unit, next]) => ({
      text: textOf(analysis, unit, next, unit === start),
      unit,
      end: next,
      words: wordsBefore[next] - wordsBefore[unit],
      ...(unit === start && { opens: true }),
      usualWords,
    }));
  };
}

function textOf({ document, units }: Analysis, first: number, end: number, namesSpeaker: boolean): string {
  const texts = units.slice(first, end).map(({ block, ...span }, index) => {
    const text = cleanText(document.masked.slice(span.start, span.end));
    if (block.kind === 'heading') return `# ${text} #`;
    if (!isProse(block)) return shorten(text, LONGEST_VERBATIM);
    const opensTurn = (namesSpeaker && index === 0) || units[first + index - 1]?.block !== block;
    return block.kind === 'speech' && block.speaker && opensTurn ? `${block.speaker}: ${text}` : text;
  });
  return texts.join(' ');
}
