import { analyze } from '../../core/analysis/analyze.js';
import { chunk, type Excerpt } from '../../core/chunks/chunk.js';
import { wordPieceCounter, type CountTokens } from '../../core/chunks/count-tokens.js';
import { resolveLimits, type TokenLimits } from '../../core/chunks/limits.js';
import type { CorrectionReport } from '../../core/corrections/correction.js';
import type { Document } from '../../core/document.js';
import type { Options } from '../../core/options/options.js';
import type { Progress } from '../../core/progress.js';
import { segment } from '../../core/segmentation/segment.js';
import { loadModel } from '../model/model.js';
import { readTokenizer } from './tokenizer-file.js';

export interface ChunkOptions extends Partial<TokenLimits> {
  /** The path of a Hugging Face tokenizer.json. The default is the bundled tokenizer, which is MiniLM's. */
  readonly tokenizer?: string;
}

export type Chunker = (
  document: Document,
  options: Options,
  progress?: Progress,
) => Promise<{ excerpts: Excerpt[]; corrections?: readonly CorrectionReport[] }>;

/** Checks the options and loads the tokenizer, once for any number of documents. */
export async function createChunker(
  given: ChunkOptions,
  label?: (name: keyof TokenLimits) => string,
): Promise<Chunker> {
  const model = await loadModel();
  const own = given.tokenizer === undefined ? undefined : await readTokenizer(given.tokenizer);
  const counter = (): CountTokens => own ?? wordPieceCounter(model.tokenizer);
  const limits = resolveLimits(given, counter()(''), label);
  return async (document, options, progress) => {
    const analysis = await analyze(document, options, model, progress);
    const segmentation = segment(analysis, options);
    const excerpts = chunk(analysis, segmentation, { ...options, ...limits }, counter());
    return { excerpts, corrections: segmentation.corrections };
  };
}
