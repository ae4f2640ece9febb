import { weighEvidence } from '../boundaries/evidence.js';
import type { Document } from '../document.js';
import { runningTotals } from '../lists/totals.js';
import type { AnalysisOptions } from '../options/options.js';
import { ignoreProgress, type Progress } from '../progress.js';
import { PrefixSums } from '../segmentation/prefix-sums.js';
import { lineStartsOf } from '../text/lines.js';
import { splitUnits, type Unit } from '../text/units.js';
import { centre } from '../vectors/centre.js';
import { standardise } from '../vectors/scale.js';
import { openSpace } from '../vectors/source.js';
import { Texts } from '../vectors/texts.js';
import { knownWords, weighByLength } from '../vectors/weigh.js';
import type { Analysis, Model } from './analysis.js';
import { tilingCoherence } from './coherence.js';
import { readUnits } from './reading.js';
import { reduce, smooth } from './reshape.js';

export async function analyze(
  document: Document,
  options: AnalysisOptions,
  model: Model,
  progress: Progress = ignoreProgress,
): Promise<Analysis> {
  if (hasEvidence(options)) model.network.prepare();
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
  const { words, terms } = reading;
  const corpus = new Texts(document.masked, units, terms);
  // The reading holds the bundled vectors already, and a blank document has nothing to embed.
  const isEmbedded = options.vectors === 'builtin' || units.length === 0;
  const space = isEmbedded ? undefined : await openSpace({ corpus, options, model, progress });
  const vectors = space ? await space.embed(corpus, progress) : reading.vectors;
  const vectorKind = space?.kind ?? 'sum';
  progress('vectors', 1);
  const scaled = smooth(
    standardise(
      reduce(
        centre(weighByLength(vectors, vectorKind, words), knownWords(vectors, words)),
        options.dimensions,
      ),
      words,
    ),
    options.smoothing,
  );
  const isTiling = options.method === 'tiling';
  return {
    document,
    options,
    units,
    wordsBefore: runningTotals(words),
    lineStarts: new Int32Array(lineStartsOf(document.text)),
    terms,
    vectors,
    vectorKind,
    sums: new PrefixSums(scaled),
    coherence: isTiling
      ? await tilingCoherence({ document, units, options, vectors, scaled, space, progress })
      : undefined,
    evidence: hasEvidence(options) ? await weighEvidence(reading, model.network, progress) : undefined,
  };
}

export function hasEvidence({ boundaryModel, method, unit }: AnalysisOptions): boolean {
  return boundaryModel && method !== 'tiling' && unit !== 'word';
}
