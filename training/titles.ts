/*
 * Fits the weights that rank candidate titles, on the true titles of train/.
 * Usage: npx tsx training/titles.ts CORPORA
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FEATURES } from '../src/core/titles/features.js';
import { PhraseSearch } from '../src/core/titles/search.js';
import { readLabelledSet } from '../src/node/labelled-sets.js';
import { isHeldOut } from './held-out.js';
import { overlap, readLabelled, titledSections, wordsOf } from './titled-sections.js';

const SETS = ['docs', 'essays', 'podcasts', 'talks', 'textbooks', 'wikipedia'];
const SECTIONS_PER_SET = 1200;
const STEPS = 120;
const RATE = 0.15;
const DECAY = 0.002;

/** A section's candidates, and the share of the credit that each deserves. */
interface Example {
  readonly rows: readonly Float64Array[];
  readonly targets: readonly number[];
}

const [corpora] = process.argv.slice(2);
if (!corpora) throw new Error('Name the corpora folder: npx tsx training/titles.ts CORPORA');
const examples: Example[] = [];
for (const set of SETS) examples.push(...(await examplesOf(set)));
const fitted = fit();
await writeFile(
  new URL('../src/core/titles/weights.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(FEATURES.map((name, index) => [name, Number(fitted[index].toFixed(2))])), undefined, 2)}\n`,
);

async function examplesOf(set: string): Promise<Example[]> {
  const found: Example[] = [];
  for (const labelled of await readLabelledSet(join(corpora, 'train', `${set}.jsonl.gz`))) {
    if (found.length >= SECTIONS_PER_SET) break;
    if (isHeldOut(labelled)) continue;
    const text = readLabelled(labelled);
    const search = new PhraseSearch(text);
    for (const { start, end, title } of titledSections(labelled)) {
      const truth = wordsOf(title, text.terms.stopWords);
      const rows: Float64Array[] = [];
      const credits: number[] = [];
      search.visit(start, end, false, (features, _, from, to) => {
        rows.push(features.slice());
        credits.push(overlap(wordsOf(text.document.text.slice(from, to), text.terms.stopWords), truth) ** 4);
      });
      const total = credits.reduce((sum, credit) => sum + credit, 0);
      if (Math.max(...credits) >= 0.5 ** 4)
        found.push({ rows, targets: credits.map((credit) => credit / total) });
    }
  }
  return found;
}

/** Softmax regression over each section's candidates, by Adam on the whole set. */
function fit(): Float64Array {
  const [weights, mean, square] = [0, 1, 2].map(() => new Float64Array(FEATURES.length));
  for (let step = 1; step <= STEPS; step++) {
    gradientAt(weights).forEach((slope, index) => {
      mean[index] += 0.1 * (slope - mean[index]);
      square[index] += 0.01 * (slope ** 2 - square[index]);
      const spread = Math.sqrt(square[index] / (1 - 0.99 ** step)) + 1e-8;
      weights[index] -= (RATE * mean[index]) / (1 - 0.9 ** step) / spread;
    });
  }
  return weights;
}

function gradientAt(weights: Float64Array): Float64Array {
  const gradient = weights.map((weight) => DECAY * weight);
  for (const { rows, targets } of examples) {
    const odds = rows.map((row) => {
      let score = 0;
      for (let index = 0; index < row.length; index++) score += row[index] * weights[index];
      return Math.exp(score);
    });
    const total = odds.reduce((sum, each) => sum + each, 0);
    rows.forEach((row, candidate) => {
      const error = (odds[candidate] / total - targets[candidate]) / examples.length;
      for (let index = 0; index < row.length; index++) gradient[index] += error * row[index];
    });
  }
  return gradient;
}
