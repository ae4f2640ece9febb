import model from 'wink-eng-lite-web-model';
import winkNLP, { type WinkMethods } from 'wink-nlp';
import { AFTER_ORDINAL, BEFORE_NUMBER, BEFORE_ORDINAL, DOUBTFUL, LEADING } from './abbreviations.js';

/** The words around a full stop. `earlier` is missing where `word` opens its sentence. */
export interface StopContext {
  readonly earlier: string | undefined;
  readonly word: string;
  readonly next: string;
}

const DOTTED = /^[A-Za-z]{1,2}(?:\.[A-Za-z]{1,2}){1,3}$/;
/** These number or label the sentence that they open. */
const LABEL = /^(?:[IVX]{2,6}|\d+(?:\.[A-Z\d]+)+|P\.S|N\.B)$/;
const PLAIN_WORD = /^[A-Za-z]{1,12}$/;

// One instance for the process: wink-nlp fails when it is created some twenty times.
let wink: WinkMethods | undefined;

/** Whether a full stop ends its sentence, given that no lower-case word follows. */
export function endsSentence({ earlier, word, next }: StopContext): boolean {
  // As in "т. е." and "d. h."
  const spaced = earlier?.endsWith('.') ? earlier + word : '';
  if (LEADING.has(word) || LEADING.has(spaced) || (earlier === undefined && LABEL.test(word))) return false;
  if (/^\d{1,3}$/.test(word)) {
    return earlier !== undefined && !BEFORE_ORDINAL.has(earlier.toLowerCase()) && !AFTER_ORDINAL.has(next);
  }
  if (/^\p{L}$/u.test(word)) return !isInitial(earlier, word, next);
  if (BEFORE_NUMBER.has(word.toLowerCase()) && /^(?:\d|[IVX]+$|[A-Z]\d*$)/.test(next) && next !== 'I')
    return false;
  if (!DOUBTFUL.has(word) && !DOTTED.test(word)) return true;

  wink ??= winkNLP(model, ['sbd']);
  const sample = `with ${word}. ${PLAIN_WORD.test(next) ? next : 'Name'} said`;
  return wink.readDoc(sample).sentences().length() > 1;
}

function isInitial(earlier: string | undefined, letter: string, next: string): boolean {
  if (letter === 'I') return earlier === undefined;
  if (/\p{Lu}/u.test(letter))
    return !/^(?:The|This|That|It|We|He|She|They|In|If|But|Then|However)$/.test(next);
  // A small letter is an abbreviation in "p. 12", "z. B." and "г. Москва", and a variable in "of x. Then".
  return /^(?:\d|\p{L}$)/u.test(next) || /^[vгсدأ]$/.test(letter);
}
