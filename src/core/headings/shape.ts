/* What the words of a line say about it, wherever it stands. */

export const LONGEST_TITLE = 120;
export const MOST_TITLE_LINES = 5;
export const UNFINISHED = /[-,;，；、،]$/;

/** An ideograph is as wide as two letters. */
export function widthOf(text: string): number {
  return text.length + (text.match(/[\u3000-\u9fff\uac00-\ud7af]/g)?.length ?? 0);
}

export function isInCapitals(text: string): boolean {
  return !/[\p{Ll}\p{Lo}]/u.test(text) && /\p{Lu}{2}/u.test(text);
}

export function isInTitleCase(text: string): boolean {
  return !/(?:^| )(?!with|from)\p{Ll}{4}/u.test(text) && /(?:^\S+$| \p{Lu})/u.test(text);
}

export function isMostlyLetters(text: string): boolean {
  const isMostly = (others: RegExp): boolean => text.replace(others, '').length * 2 > text.length;
  // The pattern for all scripts is slow.
  return isMostly(/[^a-zA-Z]+/g) || isMostly(/[^\p{L}\p{M}]+/gu);
}

/** A formula, a row of a table, an entry of the contents, or a note in brackets. */
export function isNoWording(text: string): boolean {
  return /[=|@{}]|\S(?: {3,}|\t)\S|\.{4}|\. \. \.|:\/\/|^\[.*\]$/.test(text) || !isMostlyLetters(text);
}

export function isSentence(text: string): boolean {
  // The last is a definition, as in '"Work" means the text'.
  if (/[。।]|\p{Lo}\.$|^["“][^"”]+["”] \p{Ll}+(?:s| mean)\b/u.test(text)) return true;
  return (/\.[\p{Pf}"']?$/u.test(text) || /\p{Ll}{2}[.!?] \p{Lu}.{20}/u.test(text)) && !isInTitleCase(text);
}

export function opensAsTitle(text: string): boolean {
  return /^[\p{Pi}\p{Pf}"'([„¿¡「《]{0,2}[\p{Lu}\p{Lo}\d]|^\w+\(\)$/u.test(text);
}

export function readsAsTitle(text: string, longest = LONGEST_TITLE): boolean {
  const isWorded = text.length <= longest && opensAsTitle(text) && !isNoWording(text);
  return isWorded && !UNFINISHED.test(text) && !isSentence(text);
}
