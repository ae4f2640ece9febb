export interface Phrase {
  readonly text: string;
  readonly score: number;
}

const MOST_WORDS = 7;
const MOST_CHARACTERS = 60;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[-'’._/][\p{L}\p{M}\p{N}]+)*/gu;
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]/;

const unicodeWords = new Intl.Segmenter('und', { granularity: 'word' });

/**
 * For each content word of a sentence, the best phrase that starts there. A phrase ends on a content word
 * and neither crosses punctuation nor repeats a content word. A sentence without content words offers its opening.
 */
export function phrasesOf(sentence: string, weigh: (word: string) => number): Phrase[] {
  const words = wordsOf(sentence).map(({ text, start }) => ({
    start,
    end: start + text.length,
    form: text.toLowerCase(),
    weight: weigh(text),
  }));
  const joinsPrevious = words.map(
    ({ start }, index) => index > 0 && sentence.slice(words[index - 1].end, start).trim() === '',
  );

  const phrases: Phrase[] = [];
  words.forEach(({ start, weight }, first) => {
    if (weight === 0) return;
    let best = { end: start, score: 0 };
    for (
      let last = first, total = 0;
      last < first + MOST_WORDS && (last === first || joinsPrevious[last]);
      last++
    ) {
      if (words[last].end - start > MOST_CHARACTERS) break;
      if (words[last].weight > 0 && repeats(words, first, last)) break;
      total += words[last].weight;
      const endsClause = !joinsPrevious[last + 1];
      const splitsName = !endsClause && words[last + 1].weight > 0;
      const splitsNameBefore = joinsPrevious[first] && words[first - 1].weight > 0;
      const score =
        (total / (last - first + 3) ** 0.4) * (splitsName ? 0.6 : 1) * (splitsNameBefore ? 0.6 : 1);
      if (words[last].weight > 0 && score > best.score) best = { end: words[last].end, score };
    }
    if (best.score > 0)
      phrases.push({ text: capitalise(sentence.slice(start, best.end)), score: best.score });
  });
  if (phrases.length > 0 || sentence === '') return phrases;
  return [{ text: Array.from(sentence).slice(0, MOST_CHARACTERS).join('').trim(), score: 0 }];
}

function repeats(words: readonly { form: string }[], first: number, last: number): boolean {
  for (let index = first; index < last; index++) if (words[index].form === words[last].form) return true;
  return false;
}

function wordsOf(sentence: string): { text: string; start: number }[] {
  if (!UNSPACED_SCRIPT.test(sentence)) {
    return Array.from(sentence.matchAll(WORD), (match) => ({ text: match[0], start: match.index }));
  }
  return Array.from(unicodeWords.segment(sentence))
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment, index }) => ({ text: segment, start: index }));
}

/** Only a plain lower-case word gets a capital: "iPhone" and "package.json" keep their own. */
function capitalise(phrase: string): string {
  return phrase.replace(/^\p{Ll}(?=[\p{Ll}\p{M}'’-]*(?: |$))/u, (letter) => letter.toUpperCase());
}
