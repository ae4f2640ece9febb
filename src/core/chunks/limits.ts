import { wrongValue } from '../options/rules.js';

/** Both count special tokens. */
export interface TokenLimits {
  /** No chunk has more. The default is 256, which is what MiniLM reads. */
  readonly maxTokens: number;
  /** A chunk has fewer only where the maximum, a pin or a short text forces it. The default is 32, or a quarter of the maximum if that is less. */
  readonly minTokens: number;
}

/** Fills in defaults and rejects what is not allowed. `label` spells a name as the user typed it. */
export function resolveLimits(
  given: Partial<TokenLimits>,
  specialTokens: number,
  label = (name: keyof TokenLimits): string => name,
): TokenLimits {
  const check = (name: keyof TokenLimits, value: number, min: number, max: number, range: string): number => {
    if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
    throw wrongValue(label(name), value, `a whole number ${range}`);
  };
  const room = `above the tokenizer's ${specialTokens} special tokens`;
  const maxTokens = check('maxTokens', given.maxTokens ?? 256, specialTokens + 1, Infinity, room);
  const minTokens = given.minTokens ?? Math.min(32, Math.floor(maxTokens / 4));
  const range = `from 0 to ${label('maxTokens')}, which is ${maxTokens}`;
  return { maxTokens, minTokens: check('minTokens', minTokens, 0, maxTokens, range) };
}
