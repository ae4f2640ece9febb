import { Shape } from './candidates.js';
import type { Salience } from './salience.js';
import type { Sentence } from './sentence.js';
import { isNominal, Tag } from './tags.js';
import { Cue } from './vocabulary.js';

/** In the order in which `measure` writes them. */
export const FEATURES = [
  'totalWeight',
  'meanWeight',
  'mostWeight',
  'concentration',
  'usedOnce',
  'strayHead',
  'recurs',
  'appeal',
  'vagueEdge',
  'tokens',
  'oneWord',
  'repeatsItself',
  'names',
  'onlyName',
  'genitive',
  'pair',
  'prepositional',
  'activity',
  'question',
  'event',
  'cutShort',
  'oblique',
  'subject',
  'introduced',
  'firstSentence',
  'early',
  'earlyInSpeech',
  'inQuestion',
  'announced',
  'onAgenda',
] as const;
export type Feature = (typeof FEATURES)[number];

/** The tokens within which a chair names the point that they have announced. */
const AGENDA_REACH = 12;

/** Where a sentence stands in its section. */
export interface Place {
  isFirst: boolean;
  /** From 1 at the opening towards 0. */
  earliness: number;
  isSpeech: boolean;
}

/** Writes the features of the tokens from `first` up to `end` into `row`. */
export function measure(
  row: Float64Array,
  sentence: Sentence,
  first: number,
  end: number,
  shape: number,
  { isFirst, earliness, isSpeech }: Place,
  salience: Salience,
): void {
  const { words, tags } = sentence;
  let content = 0;
  let total = 0;
  let most = 0;
  let concentration = 0;
  let usedOnce = 0;
  let recurring = 0;
  let appeal = 0;
  let names = 0;
  let repeats = 0;
  for (let at = first, previous = -1; at < end; at++) {
    const { term } = words[at];
    if (term < 0 && !isNominal(tags[at])) continue;
    content++;
    appeal += words[at].appeal;
    if (tags[at] === Tag.name) names++;
    if (term < 0) continue;
    total += salience.weights[term];
    most = Math.max(most, salience.weights[term]);
    concentration += salience.concentration(term);
    if (salience.counts[term] < 2) usedOnce++;
    if (previous >= 0 && salience.recurs(previous, term)) recurring++;
    for (let earlier = first; earlier < at; earlier++) if (words[earlier].term === term) repeats = 1;
    previous = term;
  }
  const head = words[end - 1];
  const share = 1 / Math.max(1, content);
  const opening = sentence.tagBefore(first) === Tag.determiner ? first - 1 : first;

  const lead = sentence.tagBefore(opening) === Tag.genitive ? opening - 2 : opening - 1;

  let next = 0;
  row[next++] = total;
  row[next++] = total * share;
  row[next++] = most;
  row[next++] = concentration * share;
  row[next++] = usedOnce * share;
  row[next++] = +(shape !== Shape.question && (head.term < 0 || salience.counts[head.term] < 2));
  row[next++] = recurring / Math.max(1, content - 1);
  row[next++] = appeal * share;
  row[next++] = shape === Shape.event ? 0 : Math.min(0, head.appeal, words[first].appeal);
  row[next++] = (end - first) / 4;
  row[next++] = end - first === 1 ? 1 - (most * concentration) / 3 : 0;
  row[next++] = repeats;
  row[next++] = names * share;
  row[next++] = +(shape === Shape.nouns && words[first].isCapitalised && head.isCapitalised);
  for (let each: number = Shape.genitive; each <= Shape.event; each++) row[next++] = +(shape === each);
  row[next++] = +(tags[end] === Tag.genitive || sentence.continuesRun(first));
  row[next++] = +sentence.isOblique(first);
  row[next++] = +(opening === 0);
  row[next++] = +(lead >= 0 && words[lead].cue === Cue.introduces) * earliness;
  row[next++] = +isFirst;
  row[next++] = earliness;
  row[next++] = +isSpeech * earliness;
  row[next++] = +sentence.isQuestion * earliness;
  row[next++] = +(sentence.announcedAt < first) * earliness;
  row[next] =
    +(isSpeech && sentence.agendaAt < first && first - sentence.agendaAt < AGENDA_REACH) * earliness;
}
