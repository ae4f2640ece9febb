/*
 * Accuracy and time for each source of vectors and each method, on the first few documents of four test sets.
 * Usage: npm run bench:sources -- CORPORA [--documents N] [--vectors NAME]... [--model NAME|PATH] [--vectors-file PATH]
 */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { evaluate, meanOf, type Evaluation } from '../src/core/evaluation/evaluate.js';
import type { Options } from '../src/core/options/options.js';
import { resolveOptions } from '../src/core/options/resolve.js';
import { readLabelledSet } from '../src/node/labelled-sets.js';
import { loadModel } from '../src/node/model/model.js';
import { cpuMilliseconds } from './post/shared.js';
import { printHeader, printRow } from './report.js';

const SETS = ['choi-3-11', 'wiki-50', 'papers', 'manual'];
const METHODS: Readonly<Record<string, Partial<Options>>> = {
  optimal: {},
  greedy: { method: 'greedy' },
  'optimal, no model': { boundaryModel: false },
  'greedy, no model': { method: 'greedy', boundaryModel: false },
  tiling: { method: 'tiling' },
  'tiling, step 3': { method: 'tiling', tilingStep: 3 },
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    documents: { type: 'string', default: '10' },
    vectors: { type: 'string', multiple: true, default: ['builtin', 'tfidf', 'nmf', 'lda'] },
    model: { type: 'string' },
    'vectors-file': { type: 'string' },
  },
});
if (positionals.length !== 1) throw new Error('Name the corpora folder: npm run bench:sources -- CORPORA');
const model = await loadModel();
const sets = await Promise.all(
  SETS.map(async (name) =>
    (await readLabelledSet(join(positionals[0], 'test', `${name}.jsonl.gz`))).slice(
      0,
      Number(values.documents),
    ),
  ),
);
const units = sets.flat().reduce((total, document) => total + document.units.length, 0);

async function scoreAll(options: Options, toldCount: boolean): Promise<Evaluation> {
  const rows = [];
  for (const set of sets) rows.push(await evaluate(set, { toldCount, paragraphs: false }, options, model));
  return meanOf(rows);
}

// This also starts the boundary network, so that no row pays for that.
const { documents, neverCutPk } = await scoreAll(resolveOptions(), false);
console.log(`${documents} documents, ${units} sentences. Never cutting gives Pk ${neverCutPk.toFixed(1)}.`);
printHeader('Vectors', 'Method', 'Pk', 'Cuts/true', 'Pk, told count', 'ms for 1,000 sentences');
for (const vectors of values.vectors) {
  for (const [name, method] of Object.entries(METHODS)) {
    const options = resolveOptions({
      ...method,
      vectors,
      model: values.model,
      vectorsFile: values['vectors-file'],
    });
    const start = cpuMilliseconds();
    const { pk, cutRatio } = await scoreAll(options, false);
    const time = (1000 * (cpuMilliseconds() - start)) / units;
    const told = await scoreAll(options, true);
    printRow(vectors, name, pk.toFixed(1), cutRatio.toFixed(2), told.pk.toFixed(1), time.toFixed());
  }
}
