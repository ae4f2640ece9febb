import { Best } from '../lists/best.js';
import type { Query } from './query.js';
import type { Matches } from './sentence-index.js';

/** Chosen on the training corpora. `npm run bench:search` sets some to 0 for its baselines. */
export const WEIGHTS = {
  /** The three parts of a sentence's own score. */
  vectors: 0.27,
  keywords: 0.43,
  verbatim: 0.3,
  /** Within the keywords, where a stem counts 1. */
  word: 0.7,
  run: 0.3,
  stopWord: 0.1,
  /** BM25's k1 and b. */
  saturation: 1.2,
  lengthPenalty: 0.5,
  /** A sentence of this many words has its cosine halved: a few words resemble a query by chance. */
  shortSentence: 3,
  /** The share of a score that comes from the sentences around, and how much of that is left after each step away. */
  context: 0.4,
  fade: 0.85,
  /** What is left of the score in a reference list or boilerplate. */
  aside: 0.5,
};
export type Weights = Readonly<typeof WEIGHTS>;

export interface Ranked {
  /** An index into the documents that were given. */
  readonly document: number;
  readonly sentence: number;
  readonly score: number;
}

/** The best sentences of all the documents. Word counts are pooled, so a score means the same in each. */
export function rank(
  documents: readonly Matches[],
  query: Query,
  top: number,
  weights: Weights = WEIGHTS,
): Ranked[] {
  const total = (count: (matches: Matches) => number): number =>
    documents.reduce((sum, matches) => sum + count(matches), 0);
  const sentenceCount = total(({ words }) => words.length);
  const meanWords = total(({ words }) => words.reduce((sum, count) => sum + count, 0)) / sentenceCount;
  const rarity = (spread: number): number => Math.log(1 + (sentenceCount - spread + 0.5) / (spread + 0.5));

  const worths = query.keywords.map(({ kind }, at) => {
    const spread = total(({ occurrences }) => occurrences[at].sentences.length);
    if (kind === 'whole') return rarity(spread) / rarity(1);
    // A word that no document has still counts among those asked for, so that matching the rest is worth less.
    if (spread === 0 && kind !== 'stem') return 0;
    const common = total(({ occurrences, words }) => (occurrences[at].isCommon ? words.length : 0));
    const weight = 1 - ((1 - weights.stopWord) * common) / sentenceCount;
    return weight * (kind === 'stem' ? 1 : weights[kind]) * rarity(spread);
  });
  const asked = worths.reduce((sum, worth, at) => sum + (query.keywords[at].kind === 'whole' ? 0 : worth), 0);

  const best = new Best<Ranked>(top);
  documents.forEach(({ words, isAside, cosines, occurrences }, document) => {
    const own = new Float32Array(words.length);
    for (let at = 0; at < own.length; at++)
      own[at] =
        (weights.vectors * Math.max(0, cosines[at]) * words[at]) / (words[at] + weights.shortSentence);
    occurrences.forEach(({ sentences, counts }, keyword) => {
      if (worths[keyword] === 0) return;
      const isWhole = query.keywords[keyword].kind === 'whole';
      const worth = worths[keyword] * (isWhole ? weights.verbatim : weights.keywords / asked);
      for (let at = 0; at < sentences.length; at++) {
        own[sentences[at]] +=
          worth * (isWhole ? 1 : bm25(counts[at], words[sentences[at]] / meanWords, weights));
      }
    });
    for (let at = 0; at < own.length; at++) if (isAside[at]) own[at] *= weights.aside;
    const around = surroundings(own, weights.fade);
    for (let sentence = 0; sentence < own.length; sentence++) {
      // Capped, so that a sentence which says nothing is not carried by its neighbours.
      const context = Math.min(own[sentence], around[sentence]);
      const score = (1 - weights.context) * own[sentence] + weights.context * context;
      if (score > 0 && best.admits(score)) best.add({ document, sentence, score });
    }
  });
  return best.items;
}

function bm25(count: number, relativeLength: number, { saturation, lengthPenalty }: Weights): number {
  return (count * (saturation + 1)) / (count + saturation * (1 + lengthPenalty * (relativeLength - 1)));
}

/** For each sentence, the mean score of the others, the nearest counting most. */
function surroundings(scores: Float32Array, fade: number): Float32Array {
  const around = new Float32Array(scores.length);
  const share = (1 - fade) / 2;
  for (let at = 0, before = 0, after = 0; at < scores.length; at++) {
    const mirror = scores.length - 1 - at;
    around[at] += before;
    around[mirror] += after;
    before = fade * before + share * scores[at];
    after = fade * after + share * scores[mirror];
  }
  return around;
}
