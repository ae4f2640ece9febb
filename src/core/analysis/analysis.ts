import type { BoundaryNetwork } from '../boundaries/evidence.js';
import type { Document } from '../document.js';
import type { PrefixSums } from '../segmentation/prefix-sums.js';
import type { Terms } from '../text/terms.js';
import type { Unit } from '../text/units.js';
import type { TokenTable } from '../vectors/token-table.js';
import type { WordPiece } from '../vectors/word-piece.js';

/** The bundled assets. The core is handed them, since it reads no files. */
export interface Model {
  readonly tokenizer: WordPiece;
  readonly table: TokenTable;
  readonly network: BoundaryNetwork;
}

/** What is slow to learn about a text, and does not depend on the penalty. */
export interface Analysis {
  readonly document: Document;
  readonly units: readonly Unit[];
  /** Entry `u` is the number of words before unit `u`. The last entry is the total. */
  readonly wordsBefore: Float64Array;
  readonly lineStarts: Int32Array;
  readonly terms: Terms;
  /** Of the units' centred and scaled vectors. */
  readonly sums: PrefixSums;
  readonly evidence: Evidence | undefined;
}

/** For the gap before each unit, how strongly something other than the vectors speaks for a cut there. */
export interface Evidence {
  readonly segment: Float32Array;
  readonly subsection: Float32Array;
}
