import { markupReader } from '../markup/read-markup.js';
import { escaped, type Syntax } from '../markup/syntax.js';

const DIVISIONS = ['part', 'chapter', 'section', 'subsection', 'subsubsection', 'paragraph', 'subparagraph'];
const TABLES = 'table|tabular|tabularx|longtable';
const VERBATIM =
  'verbatim|Verbatim|lstlisting|minted|alltt|comment|equation|align|alignat|gather|multline|eqnarray|' +
  'displaymath|figure|wrapfigure|tikzpicture|algorithm|algorithmic|Shaded';
/** Commands whose arguments are not prose. */
const SILENT =
  '[a-z]{0,9}cite[a-z]{0,9}|href|label|index|includegraphics|input|include|' +
  '[vh]space|bibliography|bibliographystyle|begin|end|(?:text)?color|hypertarget|(?:re)?newcommand';
/** References that are part of their sentence. */
const NAMED = '(?!href|hyperref)[a-zA-Z]{0,5}ref|[cC]ite(?:t|author)|[tT]extcite';
const ACCENTS: Readonly<Record<string, string>> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '"': '\u0308',
  c: '\u0327',
  v: '\u030c',
  '=': '\u0304',
  '.': '\u0307',
  u: '\u0306',
  r: '\u030a',
  H: '\u030b',
  k: '\u0328',
};
const SYMBOLS: Readonly<Record<string, string>> = {
  '``': '“',
  "''": '”',
  '---': '—',
  '--': '–',
  '\\ss': 'ß',
  '\\o': 'ø',
  '\\O': 'Ø',
  '\\l': 'ł',
  '\\L': 'Ł',
  '\\aa': 'å',
  '\\AA': 'Å',
  '\\ae': 'æ',
  '\\oe': 'œ',
  '\\S': '§',
  '\\dots': '…',
  '\\ldots': '…',
  '\\pounds': '£',
  '\\euro': '€',
  '\\textmu': 'µ',
  '\\textdegree': '°',
  '\\textpm': '±',
  '\\texttimes': '×',
  '\\textless': '<',
  '\\textgreater': '>',
  '\\textendash': '–',
  '\\textemdash': '—',
};

/** In the order of Unicode. */
const GREEK = (
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma ' +
  'tau upsilon phi chi psi omega'
).split(' ');
const GREEK_COMMAND = `\\\\(?:var(?!sigma))?(${GREEK.join('|')})(?![a-z])`;

function greekLetter([, name]: RegExpExecArray): string {
  const letter = String.fromCharCode('α'.charCodeAt(0) + GREEK.indexOf(name.toLowerCase()));
  return /^[A-Z]/.test(name) ? letter.toUpperCase() : letter;
}

const SYMBOL_COMMANDS = Object.keys(SYMBOLS)
  .filter((symbol) => symbol.startsWith('\\'))
  .map(escaped)
  .join('|');

/** What is inside a pair of braces, with groups up to two deep. */
const BRACED = '(?:[^{}]|\\{(?:[^{}]|\\{[^{}]{0,500}\\}){0,500}\\}){0,2000}';
const OPTIONS = '(?:\\[[^[\\]]*\\]){0,2}';

const begin = (names: string): RegExp => new RegExp(`[ \\t]*\\\\begin\\{((?:${names})\\*?)\\}`);
const end = (match: RegExpExecArray): RegExp => new RegExp(`\\\\end\\{${escaped(match[1])}\\}`);

const syntax: Syntax = {
  blocks: [
    {
      kind: 'boilerplate',
      title: 'Preamble',
      // Only comments and commands may come before the class.
      pattern: /(?<![^])(?:(?:[ \t]*[%\\].*)?\n){0,200}?[ \t]*\\documentclass\b|^\\documentclass\b/,
      until: () => /\\begin\{document\}(?<=^[^%\n]{0,500})/,
    },
    { kind: 'boilerplate', title: 'References', pattern: begin('thebibliography'), until: end },
    {
      kind: 'heading',
      pattern: new RegExp(`[ \\t]*\\\\(${DIVISIONS.join('|')})\\*? ?${OPTIONS}\\{(?<title>${BRACED})\\}`),
      level: (match) => DIVISIONS.indexOf(match[1]),
    },
    {
      kind: 'heading',
      pattern: new RegExp(`[ \\t]*\\\\(?:frametitle|begin\\{frame\\}${OPTIONS})\\{(?<title>${BRACED})\\}`),
      level: () => DIVISIONS.length,
    },
    { kind: 'table', pattern: begin(TABLES), until: end },
    { kind: 'code', pattern: begin(VERBATIM), until: end },
    { kind: 'code', pattern: /^[ \t]*\\\[/, until: () => /\\\]|(?=\n\n)/ },
    { kind: 'code', pattern: /^[ \t]*\$\$/, until: () => /\$\$|(?=\n\n)/ },
    { kind: 'break', pattern: /[ \t]*\\end\{document\}/, until: () => /(?![^])/ },
    // The option of a theorem is its name. Those of a list or a figure, as `[label=a]` and `[htb]`, are settings.
    { kind: 'break', pattern: /[ \t]*\\begin\{[\w*]+\}\[(?<aside>\p{Lu}[^[\]=]{2,})\]/u },
    { kind: 'break', pattern: new RegExp(`[ \\t]*\\\\(?:begin|end)\\{[\\w*]+\\}${OPTIONS}`) },
    {
      kind: 'comment',
      pattern: /[ \t]*(?:%.*|\\label\{[^{}]*\}\}?|\\(?:maketitle|tableofcontents|(?:new|clear)page)\b)/,
    },
    {
      kind: 'comment',
      pattern: /^[ \t]*\{?\\(?:def|let|set(?:counter|length)|(?:re)?newcommand|usepackage)\b.*/,
    },
    // After `\let\ifdraft` it is only a value.
    {
      kind: 'comment',
      pattern: /[ \t]*\\iffalse\b(?<!(?:\\let\\\w+|\\endcsname)=?\s*\\iffalse)/,
      until: () => /\\(?:fi|else)\b/,
    },
    { kind: 'list', pattern: /[ \t]*\\item ?\[(?<aside>\(?\w{1,3}[.)])\]/ },
    { kind: 'list', pattern: /[ \t]*\\item\b(?: ?\[(?<title>(?:[^[\]]|\[[^[\]]{0,100}\]){0,500})\](?!\w))?/ },
  ],
  inline: [
    { pattern: /%.*/, readAs: () => '' },
    { pattern: /\\(?<literal>[%&$#_{}])/ },
    { pattern: /\\verb(\W)(?<literal>.{0,200}?)\1/ },
    { pattern: /\\iffalse\b(?:(?!\\iffalse)[^]){0,2000}?\\(?:fi|else)\b/, readAs: () => '' },
    // A formula with any other command stays as it is written.
    { pattern: new RegExp(`\\$(?=[^$\\\\]*\\\\)(?<text>(?:[^$\\\\{}~'%]|${GREEK_COMMAND}){1,100})\\$`, 'i') },
    { pattern: new RegExp(GREEK_COMMAND, 'i'), readAs: greekLetter },
    { pattern: /\$(?<literal>[^$]{1,500})\$/ },
    { pattern: /\\\((?<literal>[^]{1,500}?)\\\)/ },
    {
      pattern: /\\([`'^~"]|[cvurHk=.](?=\{))(?:\{(\w)\}|(\w))/,
      readAs: ([, accent, braced, bare]) => ((braced ?? bare) + ACCENTS[accent]).normalize(),
    },
    // TeX takes the space after a command as its end, so `\textmu g` is one word.
    {
      pattern: new RegExp(`\`\`|''|---?|(?:${SYMBOL_COMMANDS})(?![a-zA-Z])(?:(?<!dots) )?`),
      readAs: ([symbol]) => SYMBOLS[symbol.trim()],
    },
    { pattern: new RegExp(`\\\\(?:footnote|thanks)${OPTIONS}(?<aside>\\{${BRACED}\\})`) },
    { pattern: /\\url\{(?<aside>[^{}]*)\}/ },
    // Its number or author is not known, and the sentence needs a word there. Labels often start as `sec:` does.
    {
      pattern: new RegExp(`\\\\(?:${NAMED})\\*?${OPTIONS}\\{(?:[a-z]+:(?!\\d))?([^{}]*)\\}`),
      readAs: ([, label]) => `[${label}]`,
    },
    { pattern: /\\hyperref\[[^[\]]*\]/ },
    { pattern: new RegExp(`(?:~(?!\\\\(?:${NAMED})))?\\\\(?:${SILENT})\\*?${OPTIONS}\\{${BRACED}\\}`) },
    { pattern: new RegExp(`\\\\texorpdfstring\\{(?<text>${BRACED})\\}\\{${BRACED}\\}`) },
    { pattern: /~|\\footnote\b|\\[\\ ,;]/, readAs: () => ' ' },
    { pattern: /\\(?<literal>(?:La)?TeX)\b/ },
    { pattern: /\\[a-zA-Z]+\*?|\\[-/@]|[{}]/ },
  ],
};

export const read = markupReader(syntax);
