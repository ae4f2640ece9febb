import type { Tree } from '@lezer/common';
import {
  GFM,
  InlineContext,
  parser,
  type BlockParser,
  type Element,
  type InlineParser,
} from '@lezer/markdown';
import { checkNesting } from '../../limits.js';

/** Inline parsing is quadratic for some texts, so a paragraph longer than this is parsed in pieces. */
const PIECE_LENGTH = 2000;
const MATHS_ENDS: Readonly<Record<string, string>> = { $$: '$$', '\\[': '\\]' };
const MATHS_START = /^(?:\$\$(?:[^$]*|[^$]+\$\$(?: *\{[^{}]*\})?)|\\\[)$/;
/** The fence of an admonition in Docusaurus or Pandoc, a GitHub alert's label, or a lone MDX component tag. */
const WRAPPER = /^(?::::.*|\[![A-Z]+\]|<\/?[A-Z][a-z][\w.]*(?:\s[^<>]*)?>)$/;

const nestingLimit: BlockParser = {
  name: 'NestingLimit',
  before: 'IndentedCode',
  parse(context) {
    checkNesting(context.depth);
    return false;
  },
};

const maths: BlockParser = {
  name: 'Maths',
  endLeaf: (_, line) => line.text.slice(line.pos) === '$$',
  parse(context, line) {
    const first = line.text.slice(line.pos);
    if (!MATHS_START.test(first)) return false;
    const [start, closing] = [context.lineStart + line.pos, MATHS_ENDS[first.slice(0, 2)]];
    let end = context.lineStart + line.text.length;
    let closed = first.includes(closing, 2);
    // As in TeX, a blank line ends a formula that was left open.
    while (context.nextLine() && !closed && line.pos < line.text.length) {
      end = context.lineStart + line.text.length;
      closed = line.text.includes(closing);
    }
    context.addElement(context.elt('Maths', start, end));
    return true;
  },
};

const wrapper: BlockParser = {
  name: 'Wrapper',
  before: 'HTMLBlock',
  endLeaf: (_, line) => WRAPPER.test(line.text.slice(line.pos)),
  parse(context, line) {
    if (!WRAPPER.test(line.text.slice(line.pos))) return false;
    context.addElement(
      context.elt('Wrapper', context.lineStart + line.pos, context.lineStart + line.text.length),
    );
    context.nextLine();
    return true;
  },
};

const DEFINITION = /^\[[^[\]]+\]:[ \t]*(?:<[^<>]*>|[^\s<]\S*)(?:[ \t]+["'(].*["')])?$/;

/** `[SPEAKER_00]: Yes.` has the shape of a definition, but no address ends as a sentence does. */
const SHORT_TURN = /^[^/#]*\p{L}\p{Sentence_Terminal}$/u;

function isDefinition(line: string): boolean {
  return DEFINITION.test(line) && !SHORT_TURN.test(line);
}

/** A link's definition, on one line or with the address on the next. */
const definition: BlockParser = {
  name: 'Definition',
  parse(context, line) {
    const first = line.text.slice(line.pos);
    const lines = first.endsWith(']:') ? [first, context.peekLine()] : [first];
    if (!isDefinition(lines.join(''))) return false;
    const start = context.lineStart + line.pos;
    if (lines.length > 1) context.nextLine();
    context.addElement(context.elt('LinkReference', start, context.lineStart + line.text.length));
    context.nextLine();
    return true;
  },
};

const FOOTNOTE_LABEL = /^\[\^[^\s[\]]+\]:/;
const FOOTNOTE_INDENT = 4;

/** Like a list item, a footnote holds the indented blocks after its label. */
const footnote: BlockParser = {
  name: 'Footnote',
  endLeaf: (_, line) => FOOTNOTE_LABEL.test(line.text.slice(line.pos)),
  parse(context, line) {
    const label = FOOTNOTE_LABEL.exec(line.text.slice(line.pos))?.[0];
    if (!label) return false;
    const start = context.lineStart + line.pos;
    context.startComposite('Footnote', line.pos);
    context.addElement(context.elt('FootnoteLabel', start, start + label.length));
    line.moveBase(line.pos + label.length);
    return null;
  },
};

/** A footnote's mark, the `{#id}` that ends a heading, or the backslash that breaks a line. */
const ANNOTATION = /^(?:\[\^[^\s[\]]+\]|\{#[^{}]+\}$|\\(?=\n))/;

const annotation: InlineParser = {
  name: 'Annotation',
  before: 'Link',
  parse(context, next, at) {
    if (!'[{\\'.includes(String.fromCharCode(next))) return -1;
    const match = ANNOTATION.exec(context.slice(at, context.end));
    return match ? context.addElement(context.elt('Annotation', at, at + match[0].length)) : -1;
  },
};

/** Not an index, as in `rows[[i]]`, nor the text of a link. */
const WIKI_LINK = /(?<![\w)\]])\[\[(?=[^[\]\p{L}]*\p{L})[^[\]]+\]\](?![([])/uy;

const wikiLink: InlineParser = {
  name: 'WikiLink',
  before: 'Link',
  parse(context, next, at) {
    if (String.fromCharCode(next) !== '[') return -1;
    WIKI_LINK.lastIndex = at - context.offset;
    if (!WIKI_LINK.test(context.text)) return -1;
    const end = context.offset + WIKI_LINK.lastIndex;
    context.addElement(context.elt('LinkMark', at, at + 2));
    return context.addElement(context.elt('LinkMark', end - 2, end));
  },
};

/** Those that the text being parsed defines. */
const labels = new Set<string>();
const labelKey = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();
/** A closing bracket, with the address or label after it. Only a title may follow a space in an address. */
const LINK_END = /\](?:(\((?!\s*[^\s<)]+\s+[^\s"'()]))|\[([^[\]]*)\])?/y;

/** The parser takes any pair of brackets for a link. Without an address or a defined label, they are text. */
const brackets: InlineParser = {
  name: 'Brackets',
  before: 'LinkEnd',
  parse(context, next, at) {
    if (String.fromCharCode(next) !== ']') return -1;
    const open = Math.max(
      context.findOpeningDelimiter(InlineContext.linkStart) ?? -1,
      context.findOpeningDelimiter(InlineContext.imageStart) ?? -1,
    );
    if (open < 0) return -1;
    LINK_END.lastIndex = at - context.offset;
    const [, address, label] = LINK_END.exec(context.text)!;
    if (address || labels.has(labelKey(label || context.slice(context.getDelimiterAt(open)!.to, at))))
      return -1;
    for (const element of context.takeContent(open)) context.addElement(element);
    return at + 1;
  },
};

/** Where an inline parser may find something. A mail address starts before its first sign, at the group. */
const MAY_BE_MARKUP = /[\\&`<*~[\]!{]|[_@](?<=([\w.+-]{0,100}).)|www\.|https?:|mailto:|xmpp:|$/g;

/** Passes over plain text, where each of the other parsers would be asked at each character. */
const plainText: InlineParser = {
  name: 'PlainText',
  before: 'Escape',
  parse({ text, offset }, _, at) {
    MAY_BE_MARKUP.lastIndex = at - offset;
    const { index, 1: before = '' } = MAY_BE_MARKUP.exec(text)!;
    const end = offset + index - before.length;
    return end > at ? end : -1;
  },
};

export const markdownParser = parser.configure([
  GFM,
  {
    defineNodes: [
      { name: 'Maths', block: true },
      { name: 'Wrapper', block: true },
      {
        name: 'Footnote',
        block: true,
        composite(_, line) {
          if (line.pos === line.text.length) return true;
          if (line.indent < line.baseIndent + FOOTNOTE_INDENT) return false;
          line.moveBaseColumn(line.baseIndent + FOOTNOTE_INDENT);
          return true;
        },
      },
      'FootnoteLabel',
      'Annotation',
    ],
    parseBlock: [nestingLimit, maths, wrapper, footnote, definition],
    // The parser's own are quadratic, in the lines after an open bracket and in a run of spaces.
    remove: ['LinkReference', 'HardBreak'],
    parseInline: [plainText, annotation, wikiLink, brackets],
  },
]);

/** A label that opens a line, and what follows it. It is quickest to find by its end. */
const MAY_DEFINE = /\]:(?<=^[ \t>*+\d.)-]*\[([^[\]\n]+)\]:)\n?(.*)/gm;

export function parseMarkdown(source: string): Tree {
  // The parser reads a paragraph's links before it has seen the definitions below.
  for (const [, label, rest] of source.matchAll(MAY_DEFINE))
    if (isDefinition(`[${label}]:${rest}`)) labels.add(labelKey(label));
  try {
    return markdownParser.parse(source);
  } finally {
    labels.clear();
  }
}

const parsePiece = markdownParser.parseInline.bind(markdownParser);

markdownParser.parseInline = (text, offset) => {
  const pieces: Element[][] = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = pieceEnd(text, start + PIECE_LENGTH);
    pieces.push(parsePiece(text.slice(start, end), offset + start));
  }
  return pieces.flat();
};

/** After a sentence, or failing that before a space or mark, so that a picture's data stays whole. */
function pieceEnd(text: string, earliest: number): number {
  const sentenceEnd = text.slice(earliest, earliest + PIECE_LENGTH).search(/[.!?]\s|$/);
  if (sentenceEnd < PIECE_LENGTH) return earliest + sentenceEnd + 1;
  const later = earliest + PIECE_LENGTH;
  return later + text.slice(later).search(/[^a-zA-Z\d+/=)]|$/);
}
