import { UNTITLED, type Block, type Document } from '../document.js';
import { cleanText, type Mask } from '../text/mask.js';

/** Finishes a document whose headings take their titles from the masked text. */
export function withMask(mask: Mask, blocks: readonly Block[]): Document {
  const masked = mask.toString();
  const titled = (block: Block): Block =>
    block.kind === 'heading'
      ? { ...block, title: cleanText(masked.slice(block.start, block.end)) || UNTITLED }
      : block;
  return { text: mask.text, masked, blocks: blocks.map(titled) };
}
