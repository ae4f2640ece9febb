/*
 * Writes the English lexicon that titles use in place of a tagger.
 * Usage: npx tsx training/title-lexicon.ts CORPORA
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { readLabelledSet } from '../src/node/labelled-sets.js';
import { titledSections, wordsOf } from './titled-sections.js';

const SETS = ['docs', 'essays', 'fiction', 'papers', 'podcasts', 'talks', 'textbooks', 'wikipedia'];
const TAGGED_UNITS = 22_000;
const FEWEST_USES = 5;
const FEWEST_SECTIONS = 40;
/** Stands for this many titles of an average word, so that chance does not decide for a rare one. */
const SMOOTHING = 3;

const [corpora] = process.argv.slice(2);
if (!corpora) throw new Error('Name the corpora folder: npx tsx training/title-lexicon.ts CORPORA');

const nlp = winkNLP(model, ['pos']);
const uses = new Map<string, Record<string, number>>();
const inTitles = new Map<string, { sections: number; titles: number }>();

for (const set of SETS) {
  const documents = (await readLabelledSet(join(corpora, 'train', `${set}.jsonl.gz`))).slice(0, 300);
  const units = documents.flatMap((document) => document.units);
  const step = Math.ceil(units.length / (set === 'fiction' ? 3 * TAGGED_UNITS : TAGGED_UNITS));
  countTags(units.filter((_, index) => index % step === 0).join(' '));
  for (const document of documents) {
    for (const { start, end, title } of titledSections(document)) {
      countTitle(title, document.units.slice(start, Math.min(end, start + 6)).join(' '));
    }
  }
}

const classes = group([...uses].map(([word, tags]) => [word, classOf(tags)]));
const common = [...inTitles].filter(
  ([word, { sections }]) => sections >= FEWEST_SECTIONS && /^[a-z]+$/.test(word),
);
const rate = sum(common.map(([, { titles }]) => titles)) / sum(common.map(([, { sections }]) => sections));
const appeal = group(
  common.map(([word, { sections, titles }]) => {
    const level = Math.round(Math.log2((titles + SMOOTHING) / (1.5 * rate * sections + SMOOTHING)));
    return [word, level === 0 ? undefined : String(Math.max(-3, level))];
  }),
);
await writeFile(
  new URL('../src/core/titles/english.json', import.meta.url),
  `${JSON.stringify({ classes, appeal }, undefined, 2)}\n`,
);

function countTags(text: string): void {
  const tokens = nlp.readDoc(text).tokens();

  const tags = tokens.out(nlp.its.pos);
  tokens.out().forEach((word, index) => {
    if (!/^[a-z]{2,}$/.test(word)) return;
    const counts = uses.get(word) ?? {};
    counts[tags[index]] = (counts[tags[index]] ?? 0) + 1;
    uses.set(word, counts);
  });
}

function countTitle(title: string, opening: string): void {
  const titleWords = wordsOf(title);
  for (const word of new Set(wordsOf(opening))) {
    const { sections, titles } = inTitles.get(word) ?? { sections: 0, titles: 0 };
    inTitles.set(word, { sections: sections + 1, titles: titles + Number(titleWords.includes(word)) });
  }
}

/** Nouns are left out, since an unknown word is taken for one. */
function classOf(tags: Record<string, number>): string | undefined {
  const total = sum(Object.values(tags));
  if (total < FEWEST_USES) return undefined;
  const share = (...names: string[]): number => sum(names.map((name) => tags[name] ?? 0)) / total;
  const [noun, verb, adjective] = [share('NOUN', 'PROPN'), share('VERB', 'AUX'), share('ADJ')];
  if (noun + verb + adjective < 0.4) return share('ADV') > 0.5 ? 'adverb' : 'other';
  if (adjective > noun && adjective > verb) return 'adjective';
  if (verb > noun) return noun > 0.08 ? 'verbOrNoun' : 'verb';
  if (verb > 0.06) return 'nounOrVerb';
  return undefined;
}

function group(entries: readonly (readonly [string, string | undefined])[]): Record<string, string> {
  const groups: Record<string, string[]> = {};
  for (const [word, name] of entries) if (name) (groups[name] ??= []).push(word);
  return Object.fromEntries(Object.entries(groups).map(([name, words]) => [name, words.sort().join(' ')]));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
