import { zeros, type Matrix } from '../algebra/matrix.js';
import { runningTotals } from '../lists/totals.js';
import { centre } from '../vectors/centre.js';
import { linkChains, sparseOverlaps, type Chains } from './chains.js';
import { cohesion, denseOverlaps, scaleOf, type Scale } from './cohesion.js';
import type { Passage } from './passage.js';

/** In words: from a sentence to a chapter. */
const SCALES = [20, 60, 180, 540, 1620];
/** Authors make longer sections in longer texts, up to about this many words. */
const LONGEST_TEXT = 16_000;
/** In words: a term absent for `far` is new, and one that returns within `near` is being discussed. */
const RETURN = { close: 60, near: 300, far: 800 };

/** The leading columns, which training hides at random so that the network copes without them. */
export const LAYOUT_COLUMNS = { paragraphs: 2, speakers: 13 };

type Series = ArrayLike<number>;

/** The network's numeric input: a row for each unit, describing it and the gap before it. */
export function featuresOf(passage: Passage): Matrix {
  const { words, vectors, terms } = passage;
  const wordsBefore = runningTotals(words);
  const scales = SCALES.map((scale) => scaleOf(scale, words));
  const shortScales = scales.slice(1, 3);
  const chains = linkChains(terms, wordsBefore);
  const rarity = new Float32Array(chains.length).map((_, at) =>
    Math.log((words.length + 1) / chains.mentions[at]),
  );
  const recurring = rarity.map((weight, at) => (chains.mentions[at] > 1 ? weight : 0));

  const columns: (Series | undefined)[] = [
    ...paragraphFeatures(passage),
    ...speakerFeatures(passage, wordsBefore, scales),
    ...sizeFeatures(passage, wordsBefore),
    ...noveltyFeatures(chains, rarity, words.length),
    ...denseOverlaps(centre(vectors, words), scales).flatMap((overlaps, at) =>
      cohesion(overlaps, scales[at]),
    ),
    ...sparseOverlaps(chains, recurring, words, scales).flatMap((overlaps, at) =>
      cohesion(overlaps, scales[at]),
    ),
    // Centring hides how unlike two stretches are in themselves, which is all that a short text has to show.
    ...denseOverlaps(vectors, shortScales).flatMap((overlaps, at) => cohesion(overlaps, shortScales[at])),
  ];
  const features = zeros(words.length, columns.length);
  columns.forEach((series, column) => {
    if (!series) return;
    for (let row = 0; row < features.rows; row++)
      features.data[row * features.columns + column] = series[row];
  });
  return features;
}

function paragraphFeatures({ opensParagraph, words }: Passage): (Series | undefined)[] {
  if (!opensParagraph) return Array<undefined>(LAYOUT_COLUMNS.paragraphs).fill(undefined);
  return [words.map(() => 1), words.map((_, unit) => Number(opensParagraph[unit]))];
}

/** Who takes part changes with the topic, and whoever chairs takes the most turns. */
function speakerFeatures(
  { speakers, words }: Passage,
  wordsBefore: Float64Array,
  scales: readonly Scale[],
): (Series | undefined)[] {
  if (!speakers) return Array<undefined>(LAYOUT_COLUMNS.speakers).fill(undefined);
  const changes = words.map((_, unit) => Number(unit > 0 && speakers[unit] !== speakers[unit - 1]));
  const turns = new Float32Array(words.length);
  speakers.forEach((speaker, unit) => (turns[speaker] += changes[unit]));
  const mostTurns = turns.reduce((most, count) => Math.max(most, count));
  const chains = linkChains({ values: speakers, offsets: Int32Array.from(wordsBefore.keys()) }, wordsBefore);
  const longScales = [scales[2], scales[4]];
  return [
    words.map(() => 1),
    changes,
    words.map((_, unit) => turns[speakers[unit]] / mostTurns),
    words.map((_, unit) => Number(speakers[unit] === speakers[0])),
    words.map((_, unit) => 1 - Math.exp(-chains.distance[unit] / RETURN.near)),
    ...sparseOverlaps(chains, words, words, longScales).flatMap((overlaps, at) =>
      cohesion(overlaps, longScales[at]),
    ),
  ];
}

function sizeFeatures({ words, terms }: Passage, wordsBefore: Float64Array): Series[] {
  const total = wordsBefore[words.length];
  const size = Math.min(total, LONGEST_TEXT);
  const nearEnds = (reach: number): Series[] => [
    words.map((_, unit) => Math.exp(-wordsBefore[unit] / reach)),
    words.map((_, unit) => Math.exp((wordsBefore[unit] - total) / reach)),
  ];
  return [
    new Float32Array(words.length).fill(Math.log(size / 2500)),
    new Float32Array(words.length).fill(Math.log(total / words.length / 16)),
    words.map((count) => Math.log(count / 12)),
    words.map((count, unit) => (terms.offsets[unit + 1] - terms.offsets[unit]) / (count + 2)),
    ...nearEnds(200),
    ...nearEnds(size / 8),
  ];
}

/** The share of a unit's terms that open a discussion, close one, were just used, are new, and are never repeated. */
function noveltyFeatures(
  { length, unit, previous, distance, mentions }: Chains,
  rarity: Float32Array,
  units: number,
): Series[] {
  const onward = new Float64Array(length).fill(Infinity);
  const total = new Float32Array(units).fill(8);
  for (let mention = 0; mention < length; mention++) {
    if (previous[mention] >= 0) onward[previous[mention]] = distance[mention];
    total[unit[mention]] += rarity[mention];
  }
  const [opens, closes, echoes, fresh, lone] = [0, 1, 2, 3, 4].map(() => new Float32Array(units));
  for (let mention = 0; mention < length; mention++) {
    const row = unit[mention];
    const share = rarity[mention] / total[row];
    if (distance[mention] > RETURN.far && onward[mention] < RETURN.near) opens[row] += share;
    if (onward[mention] > RETURN.far && distance[mention] < RETURN.near) closes[row] += share;
    if (distance[mention] < RETURN.close) echoes[row] += share;
    if (distance[mention] > RETURN.far) fresh[row] += share;
    if (mentions[mention] === 1) lone[row] += share;
  }
  return [opens, closes, echoes, fresh, lone];
}
