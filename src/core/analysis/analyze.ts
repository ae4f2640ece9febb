import { weighEvidence } from '../boundaries/evidence.js';
import type { Document } from '../document.js';
import type { AnalysisOptions } from '../options.js';
import { ignoreProgress, type Progress } from '../progress.js';
import { PrefixSums, runningTotals } from '../segmentation/prefix-sums.js';
import { splitLines } from '../text/lines.js';
import { splitUnits, type Unit } from '../text/units.js';
import { centre } from '../vectors/centre.js';
import { standardise } from '../vectors/scale.js';
import type { Analysis, Model } from './analysis.js';
import { readUnits } from './reading.js';

export async function analyze(
  document: Document,
  options: AnalysisOptions,
  model: Model,
  progress: Progress = ignoreProgress,
): Promise<Analysis> {
  return analyzeUnits(document, splitUnits(document, options, progress), options, model, progress);
}

/** For a document whose units are given, as those of a labelled set are. */
export async function analyzeUnits(
  document: Document,
  units: readonly Unit[],
  options: AnalysisOptions,
  model: Model,
  progress: Progress = ignoreProgress,
): Promise<Analysis> {
  progress('vectors', 0);
  const reading = readUnits(document, units, model);
  const { words, terms, vectors } = reading;
  progress('vectors', 0.8);
  return {
    document,
    units,
    wordsBefore: runningTotals(words),
    lineStarts: Int32Array.from(splitLines(document.text), (line) => line.start),
    terms,
    sums: new PrefixSums(standardise(centre(vectors, words), words)),
    evidence: options.boundaryModel ? await weighEvidence(reading, model.network, progress) : undefined,
  };
}
