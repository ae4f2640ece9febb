import type { Block, Document } from '../../document.js';
import { tidyLines } from '../../text/lines.js';
import { Mask } from '../../text/mask.js';
import { withMask } from '../with-mask.js';
import { maskInline } from './inline.js';
import { partsOf, type BlockRule, type Syntax } from './syntax.js';

interface Found {
  readonly rule: BlockRule;
  readonly match: RegExpExecArray;
  readonly end: number;
}

/** Reads any markup whose blocks can be told from the start of a line. */
export function markupReader(syntax: Syntax): (text: string) => Document {
  return (text) => readMarkup(text, syntax);
}

function readMarkup(text: string, syntax: Syntax): Document {
  const tidy = tidyLines(text);
  const { text: source, toOriginal } = tidy;
  const rules = syntax.blocks.map((rule) => ({ ...rule, pattern: withFlags(rule.pattern, 'dmy') }));
  const inline = syntax.inline.map((rule) => ({ ...rule, pattern: withFlags(rule.pattern, 'dg') }));
  const mask = new Mask(text);
  const blocks: Block[] = [];
  const headingStyles: string[] = [];
  let paragraph: { kind: 'prose' | 'list'; start: number; textStart: number; end: number } | undefined;

  const endParagraph = (): void => {
    if (!paragraph) return;
    const { kind, start, textStart, end } = paragraph;
    maskInline(mask, tidy, { start: textStart, end }, inline);
    blocks.push({ kind, start: toOriginal(start), end: toOriginal(end) });
    paragraph = undefined;
  };
  const rank = (level: number | string): number => {
    if (typeof level === 'number') return level;
    return headingStyles.indexOf(level) + 1 || headingStyles.push(level);
  };

  const apply = ({ rule, match, end }: Found): void => {
    const start = match.index + Math.max(0, match[0].search(/\S/));
    const span = { start: toOriginal(start), end: toOriginal(end) };
    const hide = (from: number, to: number): void => {
      for (const part of partsOf(match, from, to))
        mask[part.isAside ? 'setAside' : 'hide'](toOriginal(part.start), toOriginal(part.end));
    };
    if (rule.kind !== 'comment') endParagraph();
    const title = match.indices?.groups?.title;
    if (rule.kind === 'boilerplate') blocks.push({ kind: rule.kind, ...span, title: rule.title });
    else if (rule.kind === 'code' || rule.kind === 'table') blocks.push({ kind: rule.kind, ...span });
    else if (title) {
      hide(start, title[0]);
      maskInline(mask, tidy, { start: title[0], end: title[1] }, inline);
      hide(title[1], end);
    } else hide(start, end);
    if (rule.kind === 'heading')
      blocks.push({ kind: 'heading', ...span, level: rank(rule.level(match)), title: '' });
    if (rule.kind === 'list') paragraph = { kind: 'list', start, textStart: end, end };
  };

  for (let at = 0; at < source.length;) {
    const isBlank = source[at] === '\n';
    if (isBlank && source[at - 1] === '\n') endParagraph();
    const found = isBlank ? undefined : findRule(source, at, rules, paragraph?.kind === 'prose');
    if (found) apply(found);
    const end = isBlank ? at + 1 : (found?.end ?? lineEnd(source, at));
    if (!isBlank && !found) {
      const start = end - source.slice(at, end).trimStart().length;
      paragraph ??= { kind: 'prose', start, textStart: start, end };
      paragraph.end = end;
    }
    at = end;
  }
  endParagraph();
  return withMask(mask, blocks);
}

function findRule(
  source: string,
  at: number,
  rules: readonly BlockRule[],
  inProse: boolean,
): Found | undefined {
  for (const rule of rules) {
    if (inProse && rule.startsBlock) continue;
    rule.pattern.lastIndex = at;
    const match = rule.pattern.exec(source);
    if (!match || rule.when?.(match) === false) continue;
    const end = at + match[0].length;
    if (!rule.until) return { rule, match, end };
    const closing = withFlags(rule.until(match), 'gm');
    closing.lastIndex = end;
    return { rule, match, end: closing.test(source) ? closing.lastIndex : source.length };
  }
  return undefined;
}

function lineEnd(source: string, from: number): number {
  const end = source.indexOf('\n', from);
  return end < 0 ? source.length : end;
}

function withFlags(pattern: RegExp, flags: string): RegExp {
  return new RegExp(pattern, pattern.flags + flags);
}
