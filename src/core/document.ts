/** A half-open range of UTF-16 offsets into `Document.text`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A paragraph, or one item of a list. */
export interface ProseBlock extends Span {
  readonly kind: 'prose' | 'list';
}

/** One speaker's turn, or a whole transcript that names nobody. Unlike a paragraph, it may be cut anywhere. */
export interface SpeechBlock extends Span {
  readonly kind: 'speech';
  readonly speaker?: string;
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

export type Block = ProseBlock | SpeechBlock | HeadingBlock | VerbatimBlock | BoilerplateBlock;

export interface Document {
  readonly text: string;
  /** `text` with its markup overwritten, offset for offset. See `text/mask.ts`. */
  readonly masked: string;
  /** In order and never overlapping. Each starts at the place where a cut before it belongs. */
  readonly blocks: readonly Block[];
  /** In order of their place in the text. */
  readonly cues?: readonly Cue[];
  /** The seconds of silence before a word, by the word's offset. */
  readonly pauses?: ReadonlyMap<number, number>;
  /** In order of their place in the text. */
  readonly pages?: readonly Page[];
  /** Title, author and the like, where the file states them. */
  readonly metadata?: Readonly<Record<string, string>>;
  /** What the reader had to skip. */
  readonly warnings?: readonly Warning[];
}

/** In seconds from the start of a recording. */
export interface TimeRange {
  readonly start: number;
  readonly end: number;
}

/** A timed piece of a transcript. It starts at its identifier or timing line. */
export interface Cue extends Span {
  readonly time: TimeRange;
}

/** A page runs from `start` to the next page. */
export interface Page {
  readonly start: number;
  readonly kind: 'page' | 'slide';
  readonly number: number;
}

export interface Warning {
  readonly line: number;
  readonly message: string;
}

export const UNTITLED = 'Untitled';

export function speakerOf(block: Block): string | undefined {
  return block.kind === 'speech' ? block.speaker : undefined;
}

/** In order of first speaking. */
export function speakersIn(blocks: readonly Block[]): string[] {
  const speakers = new Set<string>();
  for (const block of blocks) if (block.kind === 'speech' && block.speaker) speakers.add(block.speaker);
  return [...speakers];
}

/** Whether the block is made of sentences. */
export function isProse(block: Block): block is ProseBlock | SpeechBlock {
  return block.kind === 'prose' || block.kind === 'list' || block.kind === 'speech';
}
