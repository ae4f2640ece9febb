import { markupReader } from '../markup/read-markup.js';
import { between, blankLine, escaped, type Syntax } from '../markup/syntax.js';

const sameLine = (match: RegExpExecArray): RegExp => new RegExp(`\\n${escaped(match[1])}$`);

/** In characters. */
const LONGEST_LISTING = 4000;

const fits = (title: string, underline: string): boolean =>
  Math.abs(title.length - underline.length) < 2 && /[\p{L}\p{N}]/u.test(title);

/** A short line such as `Run:` may be as long as the fence below it. Then code follows at once, up to another fence. */
function isUnderlined({ input, index, 0: both, 1: title, 2: underline }: RegExpExecArray): boolean {
  if (!fits(title, underline)) return false;
  const below = input.slice(index + both.length, index + LONGEST_LISTING).split('\n');
  const fence = below.indexOf(underline);
  if (fence < 2 || below[1] === '' || below[fence - 1] === '' || below[fence + 1]) return true;
  return fits(below[fence - 1], underline) && fence > 2 && /^$|\]$/.test(below[fence - 2]);
}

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
    {
      kind: 'heading',
      // The words of an example, between rows of `=`, are no title.
      pattern: /^(?<!^={4,}\n)(?<title>[^\s.].*)\n(?!(?<=\.\n)=)(([-=~^+])\3{2,200})$/,
      when: isUnderlined,
      level: (match) => '=-~^+'.indexOf(match[3]) + 1,
      startsBlock: true,
    },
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

export const read = markupReader(syntax);
