import type { Span } from '../../document.js';
import { spansBetween } from '../../lists/sorted.js';

/**
 * Tried at the start of each line, on text whose lines end in LF and have no trailing spaces.
 * In any rule, groups whose names start with `aside` are no part of a sentence, but copies and chunks keep them.
 */
export type BlockRule = {
  readonly pattern: RegExp;
  /** What a match must also meet, where a pattern cannot say it. */
  readonly when?: (match: RegExpExecArray) => boolean;
  /** The rule reaches to the end of the next match of this, or else to the end of the text. */
  readonly until?: (match: RegExpExecArray) => RegExp;
  /** The rule does not apply to a line that continues a paragraph. */
  readonly startsBlock?: true;
} & (
  | {
      /** The pattern's group `title` is kept, and the rest is hidden. */
      readonly kind: 'heading';
      /** A number, or the name of a style that ranks by its first appearance. */
      readonly level: (match: RegExpExecArray) => number | string;
    }
  | { readonly kind: 'boilerplate'; readonly title: string }
  /**
   * `list` matches an item's marker, whose group `title` is read as its first words.
   * `break` is hidden and ends a paragraph; `comment` is only hidden.
   */
  | { readonly kind: 'code' | 'table' | 'list' | 'break' | 'comment' }
);

/**
 * Markup inside a paragraph or heading. It is hidden, but for the pattern's group `text`, which may hold more
 * markup, or its group `literal`, which may not. Of two matches that overlap, the earlier wins.
 */
export interface InlineRule {
  readonly pattern: RegExp;
  /** What is read instead, no longer than the match. */
  readonly readAs?: (match: RegExpExecArray) => string;
}

/** Rules are in order of precedence. For linear time, no pattern may scan past its own opening mark. */
export interface Syntax {
  readonly blocks: readonly BlockRule[];
  readonly inline: readonly InlineRule[];
}

export function escaped(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}

/** Text between two equal marks that stand at the edges of words, as in `*strong*`. */
export function between(mark: string, group: 'text' | 'literal' = 'text'): InlineRule {
  const [whole, first] = [escaped(mark), escaped(mark[0])];
  return {
    pattern: new RegExp(`(?<![\\w\\\\/])${whole}(?!\\s)(?<${group}>[^${first}]+)(?<!\\s)${whole}(?!\\w)`),
  };
}

export function blankLine(): RegExp {
  return /(?=\n\n)/;
}

/** Divides a span of markup at the edges of the match's `aside` groups. */
export function partsOf(match: RegExpExecArray, start: number, end: number): (Span & { isAside: boolean })[] {
  const edges = Object.entries(match.indices?.groups ?? {})
    .filter(([name, at]) => name.startsWith('aside') && at && at[0] >= start && at[1] <= end)
    .flatMap(([, at]) => at);
  return spansBetween([start, ...edges, end]).map(([start, end], at) => ({
    start,
    end,
    isAside: at % 2 === 1,
  }));
}
