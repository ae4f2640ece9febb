/** The roles that BERT's tokenizer gives to characters. Sentence and word scanning share them. */
export const Role = { letter: 1, space: 2, ignored: 3, punctuation: 4, ideograph: 5 } as const;

export const IGNORED = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\ufffd]/u;
export const PUNCTUATION = /[\p{P}!-/:-@[-`{-~]/u;
export const IDEOGRAPH =
  /[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/u;

/** Thai, Lao, Burmese, Khmer and kana have no spaces, so a form there may hold several words. */
export const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff]/;

/** It stands for a character that could not be decoded. The tokenizer drops it, but a reader sees it. */
const REPLACEMENT = 0xfffd;

const roles = new Uint8Array(0x10000);

/** The role of a UTF-16 code unit. Both halves of a surrogate pair count as letters, so they stay together. */
export function roleOf(code: number): number {
  return roles[code] || learnRole(code);
}

function learnRole(code: number): number {
  return (roles[code] = classify(String.fromCharCode(code)));
}

function classify(character: string): number {
  if (IGNORED.test(character)) return Role.ignored;
  if (/\s/.test(character)) return Role.space;
  if (PUNCTUATION.test(character)) return Role.punctuation;
  return IDEOGRAPH.test(character) ? Role.ideograph : Role.letter;
}

/** Whether it takes no room at all, as a control character or masked markup does. */
export function isInvisible(code: number): boolean {
  return roleOf(code) === Role.ignored && code !== REPLACEMENT;
}

/** Whether a reader sees nothing here: white space, a control character or masked markup. */
export function isBlank(code: number): boolean {
  const role = roleOf(code);
  return role === Role.space || (role === Role.ignored && code !== REPLACEMENT);
}

/** The first offset from `start` that is not blank, or `end`. */
export function skipBlank(text: string, start: number, end: number): number {
  while (start < end && isBlank(text.charCodeAt(start))) start++;
  return start;
}

/** The offset after the last character before `end` that is not blank, or `start`. */
export function skipBlankBack(text: string, start: number, end: number): number {
  while (end > start && isBlank(text.charCodeAt(end - 1))) end--;
  return end;
}

/** Unlike `Role.space`, it includes the form feed, which the tokenizer ignores. */
export function isWhiteSpace(code: number): boolean {
  return roleOf(code) === Role.space || code === 0x0b || code === 0x0c || code === 0xfeff;
}

export function isSmallLatin(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}

const LOWER_CASE = /\p{Ll}/uy;

export function isLowerCaseAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  if (code < 0x80) return isSmallLatin(code);
  LOWER_CASE.lastIndex = at;
  return LOWER_CASE.test(text);
}
