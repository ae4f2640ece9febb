import type { Analysis } from '../core/analysis/analysis.js';
import type { Progress } from '../core/progress.js';
import { DEFAULT_TOP } from '../core/search/request.js';
import { makeSearchable, searchAll, type Hit, type Searchable } from '../core/search/search.js';
import { similarSections } from '../core/search/similar.js';
import { loadModel } from '../node/model/model.js';
import type { Inputs, Results } from './messages.js';

/** The documents of each search that is open, so that a keystroke sends its query and no text. */
const collections = new Map<string, Map<string, Searchable>>();

/** Returns the length of the document's text. */
export async function collect(
  analysis: Analysis,
  { key, options, collection }: Inputs['collect'],
  progress: Progress,
): Promise<number> {
  const searchable = await makeSearchable(key, analysis, options, await loadModel(), progress);
  collections.set(
    collection,
    (collections.get(collection) ?? new Map<string, Searchable>()).set(key, searchable),
  );
  return analysis.document.text.length;
}

export async function searchCollection(
  { key, query }: Inputs['search'],
  progress: Progress,
): Promise<Results['search']> {
  const documents = collections.get(key) ?? new Map<string, Searchable>();
  return {
    hits: await searchAll(documents.values(), query.text, query.top, progress),
    searched: documents.size,
  };
}

export function forgetCollection(key: string): void {
  collections.delete(key);
}

export async function findSimilar(
  analysis: Analysis,
  { key, options, similarTo }: Inputs['similar'],
  progress: Progress,
): Promise<Hit[]> {
  const searchable = await makeSearchable(key, analysis, options, await loadModel(), progress);
  return similarSections(searchable, similarTo, DEFAULT_TOP);
}
