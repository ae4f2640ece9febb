import type { Document } from '../document.js';
import type { AnalysisOptions } from '../options.js';
import { ignoreProgress, type Progress } from '../progress.js';
import { PrefixSums, runningTotals } from '../segmentation/prefix-sums.js';
import { splitLines } from '../text/lines.js';
import { findTerms } from '../text/terms.js';
import { splitUnits } from '../text/units.js';
import { countWords, scanWords } from '../text/words.js';
import { centre } from '../vectors/centre.js';
import { standardise } from '../vectors/scale.js';
import type { Analysis, Model } from './analysis.js';

const DIMENSIONS = 64;

export function analyze(
  document: Document,
  options: AnalysisOptions,
  model: Model,
  progress: Progress = ignoreProgress,
): Promise<Analysis> {
  const units = splitUnits(document, options, progress);
  progress('vectors', 0);
  const words = scanWords(document.masked, units);
  const lengths = countWords(words);
  progress('vectors', 0.3);
  const vectors = model.table.sum(model.tokenizer.tokenize(words), DIMENSIONS);
  progress('vectors', 0.7);
  return Promise.resolve({
    document,
    units,
    wordsBefore: runningTotals(lengths),
    lineStarts: Int32Array.from(splitLines(document.text), (line) => line.start),
    terms: findTerms(words),
    sums: new PrefixSums(standardise(centre(vectors, lengths), lengths)),
    evidence: undefined,
  });
}
