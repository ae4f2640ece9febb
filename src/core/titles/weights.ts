import { FEATURES, type Feature } from './features.js';
import fitted from './weights.json' with { type: 'json' };

type Adjustments = Partial<Record<Feature, number>>;

/** The fit rewards overlap alone, which one word often has. A reader needs a little more to go by. */
const FOR_READING: Adjustments = {
  oneWord: -1.2,
  tokens: 0.5,
  question: 1,
  repeatsItself: -3,
  oblique: -2.5,
  cutShort: -0.5,
};

/** No corpus titles the scenes of a story. Its opening says who and where, and its hero is in every scene. */
const FOR_STORIES: Adjustments = {
  event: 3.5,
  early: 1,
  question: -2,
  inQuestion: -1,
  announced: -0.5,
  activity: -1,
  oneWord: -0.7,
};

/** In the order of `FEATURES`. */
export function weightsFor(isNarrative: boolean): Float64Array {
  return Float64Array.from(
    FEATURES,
    (name) => fitted[name] + (FOR_READING[name] ?? 0) + (isNarrative ? (FOR_STORIES[name] ?? 0) : 0),
  );
}
