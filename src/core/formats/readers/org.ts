import { markupReader } from '../markup/read-markup.js';
import { between, type Syntax } from '../markup/syntax.js';

const syntax: Syntax = {
  blocks: [
    {
      kind: 'heading',
      pattern: /^(\*+) (?:(?:TODO|DONE) )?(?:\[#\w\] )?(?<title>.+?)(?:(?<![ \t])[ \t]+:[\w@#%:]+:)?$/,
      level: (match) => match[1].length,
    },
    { kind: 'heading', pattern: /^#\+title:(?<title>.+)/i, level: () => 0 },
    {
      kind: 'code',
      pattern: /^[ \t]*#\+begin_(src|example|export|comment)\b/i,
      // A heading ends any block that was left open.
      until: (match) => new RegExp(`#\\+end_${match[1]}\\b.*|(?=\\n\\*+ )`, 'i'),
    },
    { kind: 'code', pattern: /^[ \t]*\\begin\{/, until: () => /\\end\{.*|(?=\n\*+ )/ },
    { kind: 'break', pattern: /^[ \t]*:(?:properties|logbook):$/i, until: () => /:end:$|(?=\n\*+ )/i },
    { kind: 'break', pattern: /^[ \t]*(?:#(?:[+ ].*)?|:\w+:|-{5,}|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):.*)$/ },
    { kind: 'code', pattern: /^[ \t]*(?:\\\[|\$\$)/, until: () => /\\\]|\$\$|(?=\n\n)/ },
    { kind: 'table', pattern: /^[ \t]*\|/, until: () => /$(?!\n[ \t]*\|)/ },
    { kind: 'code', pattern: /^[ \t]*: /, until: () => /$(?!\n[ \t]*:(?: |$))/ },
    { kind: 'list', pattern: /^(?:[ \t]*(?:[-+*]|\d+[.)]) (?:\[[ X-]\] )?|\[fn:[\w-]+\])/ },
  ],
  inline: [
    { pattern: /\[\[(?:[^[\]]+\]\[)?(?<literal>[^[\]]+)\]\]/ },
    { pattern: /\[fn:[^[\]]*\]|<<[^<>]+>>/ },
    between('=', 'literal'),
    between('~', 'literal'),
    between('*'),
    between('/'),
    between('_'),
    between('+'),
  ],
};

export const read = markupReader(syntax);
