import type { Analysis } from '../src/core/analysis/analysis.js';
import { documentOf, type Labelled } from '../src/core/evaluation/labelled.js';
import { runningTotals } from '../src/core/lists/totals.js';
import { findTerms } from '../src/core/text/terms.js';
import { countWords, scanWords } from '../src/core/text/words.js';

export interface TitledSection {
  readonly start: number;
  readonly end: number;
  readonly title: string;
}

/** Each section that has a title of its own, with its subsections. */
export function titledSections({ units, sections = [] }: Labelled): TitledSection[] {
  return sections
    .map(({ start, level, title }, index) => ({
      start,
      end: sections.slice(index + 1).find((next) => next.level <= level)?.start ?? units.length,
      title,
    }))
    .filter(({ start, end, title }) => start < end && title !== '(preface)' && wordsOf(title).length > 0);
}

/** As much of an analysis as titles read. */
export function readLabelled(
  labelled: Labelled,
): Pick<Analysis, 'document' | 'units' | 'terms' | 'wordsBefore'> {
  const { document, units } = documentOf(labelled, true);
  const words = scanWords(document.masked, units);
  return { document, units, terms: findTerms(words), wordsBefore: runningTotals(countWords(words)) };
}

/** In lower case and without a plural's s. Each ideograph is a word. */
export function wordsOf(text: string, stopWords?: ReadonlySet<string>): string[] {
  return (text.toLowerCase().match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu) ?? [])
    .filter((word) => !stopWords?.has(word))
    .map((word) => word.replace(/(?<=...)s$/, ''));
}

/** The F1 of two sets of words, from 0 to 1. */
export function overlap(found: readonly string[], truth: readonly string[]): number {
  const [ours, theirs] = [new Set(found), new Set(truth)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared === 0 ? 0 : (2 * shared) / (ours.size + theirs.size);
}
