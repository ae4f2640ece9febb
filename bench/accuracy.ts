/*
 * Scores the shipped pipeline on every labelled set, under each protocol.
 * Usage: npm run bench:accuracy -- CORPORA [--held-out]
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { evaluate, meanOf } from '../src/core/evaluation/evaluate.js';
import { excerpt, loneSections, type Labelled } from '../src/core/evaluation/labelled.js';
import { toTable } from '../src/core/evaluation/table.js';
import { resolveOptions } from '../src/core/options/resolve.js';
import { readLabelledSet } from '../src/node/labelled-sets.js';
import { loadModel } from '../src/node/model/model.js';
import { isHeldOut } from '../training/held-out.js';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { 'held-out': { type: 'boolean' } },
});
if (positionals.length !== 1) throw new Error('Name the corpora folder: npm run bench:accuracy -- CORPORA');
const folder = join(positionals[0], values['held-out'] ? 'train' : 'test');
const model = await loadModel();
const options = resolveOptions();
const byDefault = { toldCount: false, paragraphs: false };

const sets = new Map<string, Labelled[]>();
for (const file of readdirSync(folder).sort()) {
  const documents = await readLabelledSet(join(folder, file));
  sets.set(file.split('.')[0], values['held-out'] ? documents.filter(isHeldOut) : documents);
}
// It repeats the text of two other sets.
sets.delete('whole-books');

for (const paragraphs of [false, true]) {
  for (const toldCount of [false, true]) {
    const rows = [];
    for (const [set, documents] of sets) {
      if (paragraphs && !documents.some((document) => document.paragraphs)) continue;
      rows.push({ set, ...(await evaluate(documents, { toldCount, paragraphs }, options, model)) });
    }
    console.log(
      `${toldCount ? 'Told the count' : 'Default settings'}, paragraph marks ${paragraphs ? 'shown' : 'hidden'}`,
    );
    console.log(toTable([...rows, { ...meanOf(rows), set: 'mean' }]));
  }
}

const lone = ['manual', 'textbooks'].flatMap((set) => sets.get(set)?.flatMap(loneSections) ?? []);
let cut = 0;
for (const section of lone) if ((await evaluate([section], byDefault, options, model)).nearF1 < 100) cut++;
console.log(
  `Short single-topic texts that get cut: ${((100 * cut) / lone.length).toFixed(1)}% of ${lone.length}`,
);

const withoutPreface = (article: Labelled): Labelled =>
  article.sections?.[0].title === '(preface)'
    ? excerpt(article, article.starts[1], article.units.length)
    : article;
const wiki = sets.get('wiki-50')?.map(withoutPreface);
if (wiki) {
  const { pk } = await evaluate(wiki, byDefault, options, model);
  console.log(`Wiki-50 as published, without prefaces: Pk ${pk.toFixed(1)}`);
}
