/*
 * Word overlap of Seams' titles with the true ones, beside two baselines, each at its best length on each set.
 * Usage: npm run bench:titles -- CORPORA [--held-out]
 */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Labelled } from '../src/core/evaluation/labelled.js';
import { Titles } from '../src/core/titles/titles.js';
import { TakenTitles } from '../src/core/titles/wording.js';
import { readLabelledSet } from '../src/node/labelled-sets.js';
import { isHeldOut } from '../training/held-out.js';
import { overlap, readLabelled, titledSections, wordsOf } from '../training/titled-sections.js';
import { mean } from './post/shared.js';
import { printHeader, printRow } from './report.js';

const TEST_SETS = ['podcasts', 'manual', 'textbooks', 'wikipedia'];
const HELD_OUT_SETS = ['podcasts', 'docs', 'textbooks', 'wikipedia'];
const MOST_DOCUMENTS = 300;
const LENGTHS = Array.from({ length: 20 }, (_, index) => index + 1);

/** The content words of a true title, and of each method's answer. */
interface Answers {
  readonly truth: string[];
  readonly seams: string[];
  readonly tfidf: string[];
  readonly first: string[];
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { 'held-out': { type: 'boolean' } },
});
if (positionals.length !== 1) throw new Error('Name the corpora folder: npm run bench:titles -- CORPORA');
const heldOut = values['held-out'];

printHeader('Set', 'Sections', 'Seams', 'Top TF-IDF words (best length)', 'First words (best length)');
for (const set of heldOut ? HELD_OUT_SETS : TEST_SETS) {
  const documents = await readLabelledSet(
    join(positionals[0], heldOut ? 'train' : 'test', `${set}.jsonl.gz`),
  );
  const answers = (heldOut ? documents.filter(isHeldOut).slice(0, MOST_DOCUMENTS) : documents).flatMap(
    answer,
  );
  const f1 = (method: keyof Answers, length?: number): number =>
    100 * mean(answers.map((each) => overlap(each[method].slice(0, length), each.truth)));
  const atBest = (method: keyof Answers): string => {
    const scores = LENGTHS.map((length) => f1(method, length));
    const best = Math.max(...scores);
    return `${best.toFixed(1)} (${LENGTHS[scores.indexOf(best)]})`;
  };
  printRow(set, answers.length, f1('seams').toFixed(1), atBest('tfidf'), atBest('first'));
}

function answer(labelled: Labelled): Answers[] {
  const text = readLabelled(labelled);
  const titles = new Titles(text);
  const content = (words: string): string[] => wordsOf(words, text.terms.stopWords);
  const sections = titledSections(labelled).map((section) => ({
    ...section,
    words: content(labelled.units.slice(section.start, section.end).join(' ')),
  }));
  const sectionsWith = tally(sections.flatMap(({ words }) => [...new Set(words)]));
  return sections
    .map(({ start, end, title, words }) => ({
      truth: content(title),
      seams: content(titles.choose(start, end, new TakenTitles()).title),
      tfidf: [...tally(words)]
        .map(([word, count]) => ({
          word,
          weight: count * Math.log((sections.length + 1) / (sectionsWith.get(word) ?? 1)),
        }))
        .sort((a, b) => b.weight - a.weight)
        .map(({ word }) => word),
      first: words,
    }))
    .filter(({ truth }) => truth.length > 0);
}

function tally(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
