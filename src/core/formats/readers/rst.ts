import type { Document } from '../../document.js';
import { markupReader } from '../markup/read-markup.js';
import { between, blankLine, type InlineRule, type Syntax } from '../markup/syntax.js';

const ADORNMENT = '[!-/:-@\\[-`{-~]';
/* Any project may add directives, and most hold prose. These are the others, and those whose name is read. */
const SETTINGS =
  'highlight|(?:py:)?(?:current)?module|program|\\w+:namespace[\\w-]*|default-\\w+|role|index|meta|title|' +
  'contents|sectnum|include|tabularcolumns|(?:css|rst-)class|\\w+author|image|figure';
const CODE =
  '(?:source|test)?code(?:-\\w+)?|literalinclude|parsed-literal|raw|math|doctest|test(?:setup|cleanup|output)|ipython|jupyter-\\w+|' +
  'plot|graphviz|(?:di)?graph|mermaid|uml|tikz|productionlist|toctree|autosummary|prompt|console';
const BOXES = 'note|warning|tip|hint|important|caution|attention|danger|error|seealso|todo';
/** The lines of options, or of a long argument, directly below a directive. */
const OPTIONS = '(?:\\n\\k<indent>[ \\t].*){0,100}';
const SUBSTITUTION = /^[ \t]*\.\. \|([^|\n]+)\| +(image|replace)::(.*)/gm;

const directive = (rest: string): RegExp => new RegExp(`^(?<indent>[ \\t]*)\\.\\. +${rest}`, 'i');

/** The end of the lines that are indented further than the group `indent`. */
const dedent = ({ groups }: RegExpExecArray): RegExp =>
  new RegExp(`(?<=\\S)(?=\\n+(?![ \\t]{${(groups?.indent.length ?? 0) + 1}})[^\\n])`);

const syntax: Syntax = {
  blocks: [
    {
      kind: 'heading',
      pattern: new RegExp(`^(${ADORNMENT})\\1+\\n(?<title>.+)\\n\\1{2,}$`),
      level: (match) => `over ${match[1]}`,
      startsBlock: true,
    },
    {
      kind: 'heading',
      // An underline of four or more counts even if it is too short, as in docutils.
      pattern: new RegExp(
        `^(?<title>\\S.*)\\n(?=.{4}|(?<=^.\\n).|(?<=^..\\n)..|(?<=^...\\n)...)(${ADORNMENT})\\2*$`,
      ),
      level: (match) => match[2],
      startsBlock: true,
    },
    { kind: 'table', pattern: /^[ \t]*\+[-=][-=+]+$/, until: blankLine },
    { kind: 'table', pattern: /^[ \t]*=+ +=[= ]*$/, until: () => /=(?=\n\n)/ },
    { kind: 'table', pattern: directive('(?:list-|csv-|flat-)?table::.*'), until: dedent },
    { kind: 'break', pattern: directive(`(?:${SETTINGS})::.*${OPTIONS}`) },
    { kind: 'break', pattern: directive('(?:only|ifconfig|container)::.*') },
    { kind: 'code', pattern: directive(`(?:${CODE})::.*`), until: dedent },
    { kind: 'break', pattern: directive(`(?<aside>(?:${BOXES}):):`) },
    { kind: 'break', pattern: directive('(?<aside>(?:version\\w+|deprecated):):(?<asideVersion> +\\S+)?') },
    // The argument is a title, or the name of what is described.
    { kind: 'list', pattern: directive('[\\w:+.-]+::(?: |$)') },
    // An option without a value, such as `:members:`.
    { kind: 'break', pattern: /^[ \t]+:[a-z-]+:$(?<=^[ \t]*(?:\.\. |:).*\n.*)/ },
    { kind: 'list', pattern: /^[ \t]*\.\. (?<aside>\[[^\]\n]+\])/ },
    { kind: 'break', pattern: /^(?<indent>[ \t]*)\.\.(?: .*|$)/, until: dedent, startsBlock: true },
    {
      kind: 'code',
      // A literal block: what is indented under a paragraph that ends in two colons.
      pattern: /^(?=[ \t])(?<=^(?![ \t]*\.\. )(?<indent>[ \t]*)(?![ \t]).*::\n\n+)\k<indent>[ \t].*/,
      until: dedent,
    },
    { kind: 'code', pattern: /^[ \t]*>>> /, until: blankLine, startsBlock: true },
    { kind: 'break', pattern: new RegExp(`^(?<aside>(${ADORNMENT})\\2{3,})$`) },
    {
      kind: 'list',
      pattern: /^[ \t]*(?:(?:[-*+•]|#[.)]) |(?<aside>(?:\d+[.)] |:[\w -]+:(?: |$))))/,
      startsBlock: true,
    },
  ],
  inline: [
    { pattern: /``(?<literal>[^`]+)``/ },
    // In a cross-reference, `~` shows only the last part of a name, and `!` makes no link.
    { pattern: /:[\w:-]{1,40}:(?<!:(?:code|math|file|samp):)`(?:!?~(?:\w*\.){0,20}|!)(?<literal>[^`<\s]+)`/ },
    { pattern: /(?::[\w:-]{1,40}:)?`(?<literal>[^`<]*[^`<\s])(?:\s+<[^`<>]+>)?`_{0,2}/ },
    between('**'),
    between('*'),
    { pattern: /(?<aside> ?\[[#*\w-]+\])_/ },
    { pattern: /(?<=:):(?![^])/ },
  ],
};

export function read(text: string): Document {
  const definitions = new Map(
    Array.from(text.matchAll(SUBSTITUTION), ([, name, kind, words]) => [
      name,
      kind === 'image' ? '' : words.trim(),
    ]),
  );
  const substitution: InlineRule = {
    pattern: /\|(?<![\w|].)(?!\s)([^|\n]+)(?<!\s)\|_{0,2}(?!\w)/,
    // The name stands for words that are unknown, have markup, or do not fit in its place.
    readAs: ([reference, name]) => {
      const words = definitions.get(name) ?? name;
      return words.length <= reference.length && !/[`*|\\]/.test(words) ? words : name;
    },
  };
  return markupReader({ ...syntax, inline: [...syntax.inline, substitution] })(text);
}
