import type { Random } from '../src/core/algebra/random.js';
import { allStarts, excerpt, type Labelled } from '../src/core/evaluation/labelled.js';
import { countUpTo } from '../src/core/lists/sorted.js';
import { randomInteger, randomItem } from './random.js';

/** As speech recognition writes it: without punctuation, and half the time in lines that ignore sentences. */
export function unpunctuated(document: Labelled, random: Random): Labelled {
  const sentences = document.units.map((unit) => unit.match(/[\p{L}\p{N}']+/gu) ?? ['uh']);
  if (random() < 0.5)
    return { ...document, units: sentences.map((words) => words.join(' ')), paragraphs: undefined };

  const words = sentences.flat();
  const longest = randomItem(random, [14, 22, 36]);
  const edges = [0];
  while (edges[edges.length - 1] < words.length)
    edges.push(edges[edges.length - 1] + randomInteger(random, 5, longest));
  const units = edges.slice(1).map((end, line) => words.slice(edges[line], end).join(' '));
  const nearestLine = (sentence: number): number => {
    const word = sentences.slice(0, sentence).reduce((sum, { length }) => sum + length, 0);
    const line = countUpTo(edges, word) - 1;
    return Math.min(units.length - 1, word - edges[line] > edges[line + 1] - word ? line + 1 : line);
  };
  return { units, starts: [...new Set(document.starts.map(nearestLine))] };
}

/** A meeting in sentences, as Seams reads captions, where the sets have whole turns. */
export function inSentences({ units, starts, speakers = [] }: Labelled): Labelled {
  const turns = units.map((turn) => turn.replace(/\{\w+\}/g, '').split(/(?<=[.?!])\s+(?=\S)/));
  return {
    units: turns.flat(),
    starts: starts.map((start) => turns.slice(0, start).flat().length),
    speakers: turns.flatMap((sentences, turn) => sentences.map(() => speakers[turn])),
  };
}

/** Unrelated excerpts run together, so that cohesion matters as well as cue words. */
export function joined(
  pools: readonly (readonly Labelled[])[],
  mostPieces: number,
  longest: number,
  random: Random,
): Labelled {
  const fromOnePool = random() < 0.3 ? randomItem(random, pools) : undefined;
  const units: string[] = [];
  const starts: number[] = [];
  const paragraphs: number[] = [];
  for (let pieces = randomInteger(random, 2, mostPieces); pieces > 0; pieces--) {
    const source = randomItem(random, fromOnePool ?? randomItem(random, pools));
    const length = randomInteger(random, 3, longest);
    const first = random() < 0.3 ? 0 : randomInteger(random, 0, Math.max(0, source.units.length - length));
    const piece = excerpt(source, first, first + length);
    starts.push(units.length);
    paragraphs.push(...(piece.paragraphs ?? [0]).map((start) => start + units.length));
    units.push(...piece.units);
  }
  return { units, starts, paragraphs };
}

/** Each long top-level section as a document of its own, as when a chapter stands under its heading. */
export function chapters(document: Labelled): Labelled[] {
  const edges = [...document.starts, document.units.length];
  return edges.slice(1).flatMap((end, index) => {
    const chapter = excerpt(document, edges[index], end);
    const inner = (chapter.sections ?? []).filter(({ start }) => start > 0);
    const top = Math.min(...inner.map(({ level }) => level));
    const starts = allStarts({ ...chapter, sections: inner.filter(({ level }) => level === top) });
    return starts.length > 1 && chapter.units.length > 40 ? [{ ...chapter, starts }] : [];
  });
}
