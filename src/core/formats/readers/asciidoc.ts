import type { Document } from '../../document.js';
import { markupReader } from '../markup/read-markup.js';
import { between, blankLine, escaped, type BlockRule, type Syntax } from '../markup/syntax.js';

const sameLine = (match: RegExpExecArray): RegExp => new RegExp(`\\n${escaped(match[1])}$`);

/** Only its length tells an underline from a fence. The first line of an example is no title, and nor is a lead-in. */
const underlined: BlockRule = {
  kind: 'heading',
  pattern: /^(?<!^====\n)(?<title>[^\s.].*)(?<!:)\n(([-=~^+])\3{2,200})$/,
  when: ([, title, underline]) =>
    Math.abs(title.length - underline.length) < 2 && /[\p{L}\p{N}]/u.test(title),
  level: (match) => '=-~^+'.indexOf(match[3]) + 1,
  startsBlock: true,
};

const syntax: Syntax = {
  blocks: [
    {
      kind: 'heading',
      pattern: /^(={1,6}|#{1,6})[ \t](?<title>.+?)(?: \1)?$/,
      level: (match) => match[1].length,
    },
    { kind: 'break', pattern: /^(\/{4,200})$/, until: sameLine },
    { kind: 'comment', pattern: /^\/\/.*/ },
    {
      kind: 'code',
      pattern: /^(?:\[.*\]\n)?(-{4,200}|\.{4,200}|\+{4,200}|```(?=\w*$))\w*$/,
      until: sameLine,
    },
    { kind: 'table', pattern: /^(?:\[.*\]\n)?([|,:!]={3,200})$/, until: sameLine },
    { kind: 'code', pattern: /^\[(?:source|listing|literal)\b.*\]$(?!\n\.\w)/, until: blankLine },
    // A scene break, the kind of a box, who is quoted, and the description of a picture.
    { kind: 'break', pattern: /^(?<aside>'''|\[(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\])$/ },
    { kind: 'break', pattern: /^(?:\[(?:quote|verse),|image::[^[\n]*\[(?!\w+=))(?<aside>.*)\]$/ },
    // Attributes, anchors, block macros, and the fences of examples, side bars and quotations.
    {
      kind: 'break',
      pattern: /^(?::!?[\w-]+!?:(?: .*)?|\[.*\]|\w+::(?! )[^[\n]*\[.*\]|[=*_]{4,}|--|\+|<<<)$/,
    },
    underlined,
    {
      kind: 'list',
      pattern: /^[ \t]*(?:(?:\*{1,5}|\.{1,5}|-) |(?<aside>(?:\d+\.|<\d+>) ))/,
      startsBlock: true,
    },
    { kind: 'list', pattern: /^\.(?=[^\s.])/, startsBlock: true },
    { kind: 'code', pattern: /(?<=\n\n)[ \t].*/, until: blankLine },
  ],
  inline: [
    between('`', 'literal'),
    { pattern: /\b(?:https?|link|xref|mailto):[^\s[]{1,500}\[(?<text>[^[\]]+)\]/ },
    { pattern: /(?:footnote|\bimage):[^\s[]{0,500}(?<aside>\[[^[\]]*\])|\[\[[^[\]]+\]\]| \+(?=\n)/ },
    { pattern: /<<(?:[^<>,]+,)?(?<text>[^<>,]+)>>/ },
    between('**'),
    between('__'),
    between('*'),
    between('_'),
  ],
};

export function read(text: string): Document {
  // An author who opens sections with `==` does not underline them too.
  const blocks = /^== \S/m.test(text) ? syntax.blocks.filter((rule) => rule !== underlined) : syntax.blocks;
  return markupReader({ ...syntax, blocks })(text);
}
