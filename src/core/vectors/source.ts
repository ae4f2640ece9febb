import type { Matrix } from '../algebra/matrix.js';
import type { Model } from '../analysis/analysis.js';
import { vectorSources, type VectorOptions } from '../options/options.js';
import type { Progress } from '../progress.js';
import type { Texts } from './texts.js';

/**
 * What a row means.
 * - `sum`: the sum of its words' vectors. Rows add up to the vector of their joined text.
 * - `topics`: the share of each topic. A row sums to 1, or is zero for a text with no known term.
 * - `sentence`: a model's reading of the whole text. Joined text has to be embedded anew.
 */
export type VectorKind = 'sum' | 'topics' | 'sentence';

/** Vectors that one space gives can be compared with each other, whichever call gave them. */
export interface VectorSpace {
  readonly kind: VectorKind;
  /** A row for each text, be it the corpus, windows of it or a query. */
  embed(texts: Texts, progress: Progress): Promise<Matrix>;
}

export interface SourceRequest {
  /** What a source learns from, if it learns. */
  readonly corpus: Texts;
  readonly options: VectorOptions;
  readonly model: Model;
  /** Call it often, also while waiting, and let what it throws pass: that is how work is cancelled. */
  readonly progress: Progress;
}

/** A source that cannot work throws a SeamsError. Nothing takes its place. */
export type VectorSource = (request: SourceRequest) => VectorSpace | Promise<VectorSpace>;

/** What each file in `sources` exports. It loads on first use. */
export interface SourceModule {
  readonly source: VectorSource;
}

/** The space of the source that the options name. */
export async function openSpace(request: SourceRequest): Promise<VectorSpace> {
  const name = request.options.vectors;
  const loading =
    vectorSources[name] === 'core' ? import(`./sources/${name}.ts`) : request.model.loadSource(name);
  return ((await loading) as SourceModule).source(request);
}
