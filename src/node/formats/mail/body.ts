import { stripVTControlCharacters } from 'node:util';
import type { Content } from '../../../core/formats/document-builder.js';
import { runsOf } from '../../../core/lists/groups.js';

export type Paragraph = Content & { readonly isQuoted?: boolean };

/** Mail is wrapped at about 72 characters. A line much shorter than that was ended by its writer. */
const WRAPPED = 50;
const QUOTE_MARKS = /^(?:[ \t]?>)*/;
const ITEM = /^\s*(?:[-*•]|\d{1,3}[.)])\s/;
/** "On Monday, Ada wrote:" in several languages, or a line in any that has a time and an address. */
const INTRODUCTION = /^(?:On|Am|Le|El) [^]*\s(?:wrote|schrieb.*|écrit|escribió) ?:$|\d:\d\d[^]*@[^]{0,80}:$/;
const RULE = /^\s*(?:-{2,}|_{5,}|-{2,}[^-]+-{2,})\s*$/;
const SCRUBBED = /^An? [\w -]{1,50} (?:was )?scrubbed(?:\.\.\.| and removed\.)/;

/** The paragraphs of a plain body, without their quotation marks. */
export function paragraphsOf(body: string): Paragraph[] {
  // Mail from scripts often holds a terminal's colour codes.
  const lines = stripVTControlCharacters(body)
    .split(/\r\n?|\n/)
    .map((line) => {
      const marks = QUOTE_MARKS.exec(line)![0];
      return { depth: marks.split('>').length - 1, text: line.slice(marks.length).trimEnd() };
    });
  const standsAlone = (text: string): boolean => text === '' || RULE.test(text);
  return runsOf(
    lines,
    (a, b) => a.depth === b.depth && !standsAlone(a.text) && !standsAlone(b.text) && !ITEM.test(b.text),
  )
    .filter(([{ text }]) => text !== '')
    .map((run) => ({
      kind: ITEM.test(run[0].text) ? 'list' : 'prose',
      text: run
        .map(({ text }) => text + (text.length < WRAPPED ? '\n' : ' '))
        .join('')
        .trim(),
      isQuoted: run[0].depth > 0,
    }));
}

/** Whether the paragraph says whose words follow, as "On Monday, Ada wrote:" and Outlook's "From:" do. */
export function introducesQuotation({ text }: Paragraph): boolean {
  return (
    (text.length < 200 && INTRODUCTION.test(text)) ||
    /^(?:From|Von|De) ?: [^]{1,300}\s(?:Sent|Date|Gesendet|Envoyé|Enviado) ?: /.test(text)
  );
}

/** A rule, or what a list's archive leaves in place of an attachment. */
export function isFurniture({ text }: Paragraph): boolean {
  return RULE.test(text) || SCRUBBED.test(text);
}
