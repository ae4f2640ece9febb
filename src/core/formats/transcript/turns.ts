import { isProse, type Block, type Document, type Span } from '../../document.js';
import { isLowerCaseAt, skipBlank } from '../../text/characters.js';
import { hasBlankLine } from '../../text/lines.js';
import { cleanText, Mask } from '../../text/mask.js';
import { cuesOf } from './cues.js';
import { byPlace, findLabels, type Label } from './labels.js';
import { labelsOutsideTurns } from './outside-turns.js';
import { setSoundsAside } from './sounds.js';
import { isTranscript } from './verdict.js';

/** Up to the bar that closes a row of a table in Markdown. */
const ROW = /\|.*\|(?=[ \t\xa0]*$)/my;

/**
 * Finds the speakers and times of a transcript in any container, and returns any other document as it is.
 * With line units, `asLines` is the same text with its lines as written, and the turns are made of that.
 */
export function findTurns(document: Document, asLines?: Document): Document {
  const base = asLines ?? document;
  if (document.cues) return base;
  const found = findLabels(document);
  if (!isTranscript(document, found)) return base;
  const labels = byPlace([...found, ...labelsOutsideTurns(document, found)]);

  const mask = new Mask(base.masked);
  for (const { start, end } of labels) {
    ROW.lastIndex = start;
    if (ROW.test(base.text)) mask.hide(ROW.lastIndex - 1, ROW.lastIndex);
    // With line units, a line that is all label is still a unit.
    if (!asLines) mask.hide(start, end);
    else if (!endsLine(base.text, end)) mask.hide(start + base.text.slice(start, end).search(/.*$/), end);
  }
  setSoundsAside(mask);
  const masked = mask.toString();
  const blocks = turnsOf(
    { ...base, masked },
    labels.filter(({ opensNoTurn }) => !opensNoTurn),
  ).map((block) => withoutTime(block, base.masked, masked));
  return { ...base, masked, blocks, cues: cuesOf(labels, { masked, blocks }) };
}

/** A heading whose time has been hidden is titled anew. */
function withoutTime(block: Block, before: string, masked: string): Block {
  if (block.kind !== 'heading') return block;
  const own = masked.slice(block.start, block.end);
  return own === before.slice(block.start, block.end)
    ? block
    : { ...block, title: cleanText(own) || block.title };
}

/** A turn runs from its label to the next label or heading. Each of its paragraphs is a block. */
function turnsOf({ text, masked, blocks }: Document, labels: readonly Label[]): Block[] {
  const result: Block[] = [];
  let turn: { kind: 'speech'; start: number; end: number; speaker?: string } | undefined;
  let speaker: string | undefined;
  let next = 0;
  /** Whether the last label opened an item or a row, which no paragraph goes on with. */
  let isItem = false;
  const open = (span: Span): void =>
    void result.push((turn = { kind: 'speech', ...span, ...(speaker !== undefined && { speaker }) }));
  const awaitsWords = ({ start }: Span): boolean =>
    turn !== undefined && skipBlank(masked, labels[next - 1].end, start) >= start;

  /** Adds a part of a block that no label opens. */
  const goOn = (block: Block, span: Span): void => {
    if (isItem && block.kind === 'prose' && !awaitsWords(span)) turn = speaker = undefined;
    const isSpeech = isProse(block) || (block.kind === 'heading' && awaitsWords(span));
    if (turn && (span.start < labels[next - 1].end || (isSpeech && awaitsWords(span)))) turn.end = span.end;
    else if (!turn || !isSpeech) {
      result.push({ ...block, ...span });
      if (block.kind === 'heading' || block.kind === 'boilerplate') turn = speaker = undefined;
    } else if (result.at(-1) === turn && !hasBlankLine(text.slice(turn.end, span.start))) turn.end = span.end;
    else open(span);
  };

  for (const block of blocks) {
    /** The end of the words in this block before the next label. */
    const partEnd = (from: number): number =>
      from + text.slice(from, Math.min(block.end, labels.at(next)?.start ?? Infinity)).trimEnd().length;
    const end = partEnd(block.start);
    if (end > block.start) goOn(block, { start: block.start, end });
    while (next < labels.length && labels[next].start < block.end) {
      const label = labels[next++];
      isItem = block.kind === 'list' || block.kind === 'table';
      const span = { start: label.start, end: partEnd(label.start) };
      // A label with neither name nor time opens a chat's notice.
      speaker = label.speaker ?? (label.time === undefined ? undefined : speaker);
      // Tools that label each cue do so in mid-sentence too.
      const resumes = label.time !== undefined || isLowerCaseAt(text, label.end);
      if (turn && result.at(-1) === turn && turn.speaker === speaker && resumes) turn.end = span.end;
      else open(span);
    }
  }
  return result;
}

function endsLine(text: string, offset: number): boolean {
  return /^[ \t]*(?:[\r\n]|$)/.test(text.slice(offset, offset + 20));
}
