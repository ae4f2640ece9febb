import { FEATURES, type Feature } from './features.js';
import type { PhraseSearch } from './search.js';
import fitted from './weights.json' with { type: 'json' };

type Adjustments = Partial<Record<Feature, number>>;

/** The fit rewards overlap alone, which one word often has. A reader needs a little more to go by. */
const FOR_READING: Adjustments = {
  oneWord: -1.2,
  tokens: 0.5,
  question: 1,
  vagueEdge: 0.3,
  introduced: 0.9,
  announced: 0.3,
  onAgenda: 1.8,
  usedOnce: -0.4,
  repeatsItself: -3,
  oblique: -2.5,
  cutShort: -0.5,
};

/** No corpus titles the scenes of a story. Its opening says who and where, and its hero is in every scene. */
const FOR_STORIES: Adjustments = {
  event: 3.5,
  prepositional: -0.7,
  onlyName: -2.2,
  concentration: 0.5,
  early: 1,
  question: -2,
  inQuestion: -1,
  announced: -0.5,
  activity: -1,
  oneWord: -0.7,
};

/** A part is named for what runs through all of it and through little else. */
const FOR_PARTS: Adjustments = {
  meanWeight: 2,
  concentration: 1.5,
  subject: -0.7,
  question: -3,
  strayHead: -1,
  pair: 0.4,
};

/** Where a verb can pass for a noun, a short phrase that the section repeats is the safer one. */
const WITHOUT_LEXICON: Adjustments = { strayHead: -0.7, recurs: 0.6, tokens: -0.5, subject: -0.4 };

/** In the order of `FEATURES`. */
export function weightsFor({ isNarrative, hasLexicon }: PhraseSearch, isPart: boolean): Float64Array {
  const layers: Adjustments[] = [
    fitted,
    FOR_READING,
    isNarrative && !isPart ? FOR_STORIES : {},
    isPart ? FOR_PARTS : {},
    hasLexicon ? {} : WITHOUT_LEXICON,
  ];
  return Float64Array.from(FEATURES, (name) => layers.reduce((sum, layer) => sum + (layer[name] ?? 0), 0));
}
