import type { Block, Document } from '../document.js';
import { cleanText } from './mask.js';

const LIST_TITLE =
  /^[\d.\sIVX]*(?:references?(?: cited| and notes)?|(?:selected )?bibliograph(?:y|ie)|works cited|literature cited|further reading|sources|literatur(?:verzeichnis)?|quellen|références|referencias|referências|bibliograf[ií]a|список литературы|литература|参考文献|참고 ?문헌):?$/iu;
const CITED = /\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:\/\/|\bdoi\b/g;
/** Opens as "[3] A. Name", "Name, A." or "Ann Name and Bo Name. 2003." does. */
const ENTRY =
  /^(?:\[\d+\] \p{Lu}|\p{Lu}[\p{L}'’-]+, (?:\p{Lu}\.[ -]?)+[,(&\d]|(?:(?:\p{Lu}[\p{L}'’.-]*,?|and) ){1,20}\p{Lu}\p{L}+\. \(?(?:19|20)\d\d[a-z]?\)?\.)/u;
const LONGEST_TITLE = 60;
const LONGEST_ENTRY = 600;
/** With fewer years and addresses than one in so many characters, "References" is a chapter about pointers. */
const CHARACTERS_PER_CITATION = 500;

/** The blocks of reference lists. They share their words with the whole text, and answer nothing. */
export function findReferences({ blocks, masked }: Document): Set<Block> {
  const found = new Set<Block>();
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at];
    const { start, end } = block;
    if (end - start > LONGEST_ENTRY) continue;
    if (isListTitle(masked, block)) {
      let next = at + 1;
      while (next < blocks.length && !ends(block, blocks[next])) next++;
      if (!isReferenceList(masked, block, blocks[next - 1].end)) continue;
      for (const member of blocks.slice(at, next)) found.add(member);
      at = next - 1;
    } else if (citations(masked, start, end) > 0 && ENTRY.test(cleanText(masked.slice(start, end))))
      found.add(block);
  }
  return found;
}

/** Whether the text from the block to `end` is a reference list under its title. */
export function isReferenceList(masked: string, title: Block, end: number): boolean {
  return (
    isListTitle(masked, title) &&
    citations(masked, title.start, end) * CHARACTERS_PER_CITATION >= end - title.start
  );
}

function isListTitle(masked: string, { start, end }: Block): boolean {
  return end - start <= LONGEST_TITLE && LIST_TITLE.test(cleanText(masked.slice(start, end)));
}

function citations(masked: string, start: number, end: number): number {
  return masked.slice(start, end).match(CITED)?.length ?? 0;
}

function ends(title: Block, block: Block): boolean {
  return block.kind === 'heading' && (title.kind !== 'heading' || block.level <= title.level);
}
