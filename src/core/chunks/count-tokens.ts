import type { WordPiece } from '../vectors/word-piece.js';

/** The length of a text as a model receives it: with special tokens, and neither truncated nor padded. */
export type CountTokens = (text: string) => number;

/** [CLS] and [SEP]. */
const SPECIAL_TOKENS = 2;
const SPELLED_SPECIAL_TOKEN = /\[(?:CLS|SEP|MASK|PAD|UNK)\]/g;
/** BERT deletes the other three kinds of white space, which joins the words around them. */
const WORD = /[\S\v\f\ufeff]+/g;

/** Counts as MiniLM's tokenizer.json does. It remembers every word, so make one for each document. */
export function wordPieceCounter(tokenizer: WordPiece): CountTokens {
  const counts = new Map<string, number>();
  return (text) => {
    let total = SPECIAL_TOKENS;
    // A special token that the text spells is one token, as a full stop is.
    for (const word of text.replace(SPELLED_SPECIAL_TOKEN, '.').match(WORD) ?? []) {
      let count = counts.get(word);
      if (count === undefined) counts.set(word, (count = tokenizer.count(word)));
      total += count;
    }
    return total;
  };
}
