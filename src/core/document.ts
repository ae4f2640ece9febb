/** A half-open range of UTF-16 offsets into `Document.text`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A paragraph, or one item of a list. */
export interface ProseBlock extends Span {
  readonly kind: 'prose' | 'list';
}

export interface HeadingBlock extends Span {
  readonly kind: 'heading';
  /** Lower is higher in the outline. Levels may skip. */
  readonly level: number;
  readonly title: string;
}

/** Never divided, and exported as it is. */
export interface VerbatimBlock extends Span {
  readonly kind: 'code' | 'table';
}

/** Text around the work itself, such as front matter or a licence. It is one node of the outline. */
export interface BoilerplateBlock extends Span {
  readonly kind: 'boilerplate';
  readonly title: string;
}

export type Block = ProseBlock | HeadingBlock | VerbatimBlock | BoilerplateBlock;

export interface Document {
  readonly text: string;
  /** `text` with its markup overwritten, offset for offset. See `text/mask.ts`. */
  readonly masked: string;
  /** In order and never overlapping. Each starts at the place where a cut before it belongs. */
  readonly blocks: readonly Block[];
}

export const UNTITLED = 'Untitled';

export function isProse(block: Block): block is ProseBlock {
  return block.kind === 'prose' || block.kind === 'list';
}
