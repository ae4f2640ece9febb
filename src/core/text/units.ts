import { isProse, type Block, type Document, type Span } from '../document.js';
import { ignoreProgress, type Progress } from '../progress.js';
import { Role, roleOf } from './characters.js';
import { divideRunOn } from './run-ons.js';
import { splitSentences } from './sentences.js';

/** The smallest piece that is never cut: a sentence, or a whole heading, table or block of code. */
export interface Unit extends Span {
  readonly block: Block;
  /** Where a segment that opens with this unit starts: before its markup, after any white space. */
  readonly cut: number;
}

export function splitUnits({ text, masked, blocks }: Document, progress: Progress = ignoreProgress): Unit[] {
  const units: Unit[] = [];
  for (const block of blocks) {
    progress('sentences', block.start / text.length);
    const spans = isProse(block)
      ? splitSentences(masked, block).flatMap((sentence) => divideRunOn(masked, sentence))
      : [block];
    spans.forEach(({ start, end }, index) => {
      const cut = index === 0 ? block.start : cutBetween(text, spans[index - 1].end, start);
      units.push({ start, end, block, cut });
    });
  }
  return units;
}

export function opensBlock(unit: Unit): boolean {
  return unit.cut === unit.block.start;
}

/** Markup that touches the earlier unit closes it. Markup after the first white space opens the later one. */
function cutBetween(text: string, previousEnd: number, start: number): number {
  let cut = previousEnd;
  while (cut < start && roleOf(text.charCodeAt(cut)) !== Role.space) cut++;
  while (cut < start && roleOf(text.charCodeAt(cut)) === Role.space) cut++;
  return cut;
}
