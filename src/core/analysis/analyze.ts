import type { Matrix } from '../algebra/matrix.js';
import type { PrefixSums } from '../algebra/prefix-sums.js';
import { Weighing } from '../boundaries/evidence.js';
import type { Document } from '../document.js';
import { runningTotals } from '../lists/totals.js';
import { Memory } from '../memory.js';
import type { AnalysisOptions } from '../options/options.js';
import { Task } from '../task.js';
import { analysisKey } from '../options/resolve.js';
import { lineStartsOf } from '../text/lines.js';
import { divide, withStretches, type Divided } from '../text/stretches.js';
import type { Unit } from '../text/units.js';
import { centre } from '../vectors/centre.js';
import { standardise } from '../vectors/scale.js';
import { openSpace } from '../vectors/source.js';
import { Texts } from '../vectors/texts.js';
import { knownWords, weighByLength } from '../vectors/weigh.js';
import type { Analysis, Model } from './analysis.js';
import { tilingCoherence, type TilingInput } from './coherence.js';
import { allVectors, allWords, readUnits, type Numbers } from '../boundaries/reading.js';
import { reduce, smooth } from './reshape.js';
import { sumsByStretch, sumsOfWhole } from './sums.js';

export async function analyze(
  document: Document,
  options: AnalysisOptions,
  model: Model,
  task = new Task(),
  memory = new Memory(),
): Promise<Analysis> {
  return analyzeDivided(
    document,
    await divide(document, options, task, memory),
    options,
    model,
    task,
    memory,
  );
}

/** For a document whose units are given, as those of a labelled set are. */
export function analyzeUnits(
  document: Document,
  units: readonly Unit[],
  options: AnalysisOptions,
  model: Model,
): Promise<Analysis> {
  return analyzeDivided(document, withStretches(units), options, model, new Task(), new Memory());
}

async function analyzeDivided(
  document: Document,
  divided: Divided,
  options: AnalysisOptions,
  model: Model,
  task: Task,
  memory: Memory,
): Promise<Analysis> {
  await task.step('vectors', 0);
  const { units } = divided;
  const { stretches, terms, isEnglish } = await readUnits(document, divided, model, memory);
  const words = allWords(stretches);
  // A source numbers its terms anew, since the ids in `terms` depend on earlier versions of the text.
  const corpus = new Texts(document.masked, units);
  // The stretches hold the bundled vectors already, and a blank document has nothing to embed.
  const isEmbedded = options.vectors === 'builtin' || units.length === 0;
  const space = isEmbedded ? undefined : await openSpace({ corpus, options, model, task });
  const embedded = await space?.embed(corpus, task);
  const vectors = (): Matrix => embedded ?? allVectors(stretches);
  await task.step('vectors', 1);
  const evidence = hasEvidence(options) ? new Weighing(stretches, model, memory) : undefined;
  // The cuts are kept under the sums. These have the same keys as the evidence, so they are new whenever it is.
  const shelf = memory.shelf<Numbers, PrefixSums>('sums', analysisKey(options));
  // Other sources, and fewer dimensions, are learnt from the whole text.
  const { sums, coherence } =
    evidence && !space && options.dimensions === undefined
      ? { sums: sumsByStretch(stretches, options.smoothing, shelf), coherence: undefined }
      : await sumVectors({ document, units, options, vectors: vectors(), space, task }, words);
  return {
    document,
    options,
    units,
    stretches,
    memory,
    wordsBefore: runningTotals(words),
    lineStarts: new Int32Array(lineStartsOf(document.text, memory)),
    terms,
    isEnglish,
    vectors,
    vectorKind: space?.kind ?? 'sum',
    sums,
    coherence,
    evidence,
  };
}

async function sumVectors(
  input: Omit<TilingInput, 'scaled'>,
  words: Float32Array,
): Promise<Pick<Analysis, 'sums' | 'coherence'>> {
  const { vectors, space, options, task } = input;
  const centred = centre(weighByLength(vectors, space?.kind ?? 'sum', words), knownWords(vectors, words));
  await task.pause();
  const scaled = smooth(
    standardise(await reduce(centred, options.dimensions, task), words),
    options.smoothing,
  );
  return {
    sums: sumsOfWhole(scaled),
    coherence: options.method === 'tiling' ? await tilingCoherence({ ...input, scaled }) : undefined,
  };
}

function hasEvidence({ boundaryModel, method, unit }: AnalysisOptions): boolean {
  return boundaryModel && method !== 'tiling' && unit !== 'word';
}
