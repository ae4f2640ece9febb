import type { Document } from '../document.js';
import { SeamsError } from '../errors.js';
import type { AnalysisOptions } from '../options/options.js';
import { checkCharacters } from './limits.js';
import type { Syntax } from './markup/syntax.js';
import { isTextFormat, type TextFormat } from './names.js';
import { readAsShown } from './terminal-codes.js';
import { regroupLines } from './transcript/dialogue.js';
import { opensAsCaptions } from './transcript/timestamps.js';

type Reader = (text: string) => Document;

const loadCaptions = async (): Promise<Reader> => (await import('./transcript/captions.js')).readCaptions;

/** Each reader loads on first use. */
const readers: Readonly<Record<TextFormat, () => Promise<Reader>>> = {
  text: async () => (await import('./plain/plain-text.js')).readPlainText,
  markdown: async () => (await import('./markdown/markdown.js')).readMarkdown,
  rst: async () => markupReader((await import('./markup/restructured-text.js')).restructuredText),
  asciidoc: async () => markupReader((await import('./markup/asciidoc.js')).asciidoc),
  org: async () => markupReader((await import('./markup/org.js')).org),
  latex: async () => markupReader((await import('./markup/latex.js')).latex),
  vtt: loadCaptions,
  srt: loadCaptions,
  sbv: loadCaptions,
};

export async function read(text: string, options: AnalysisOptions): Promise<Document> {
  const { inputFormat } = options;
  if (!isTextFormat(inputFormat))
    throw new SeamsError(
      'usage',
      `The ${inputFormat} format is read from a file or bytes, not from a string.`,
    );
  checkCharacters(text.length);
  // Pasted text has no extension, and an editor may guess that it is Markdown.
  const isCaptions = (inputFormat === 'text' || inputFormat === 'markdown') && opensAsCaptions(text);
  const format = isCaptions ? 'vtt' : inputFormat;
  const reader = await readers[format]();
  const document = readAsShown(text.replace(/^\ufeff/, ''), (shown) =>
    format === 'text' ? regroupLines(reader(shown), options.unit) : reader(shown),
  );
  return applyOptions(document, options);
}

export function applyOptions(document: Document, { useHeadings }: AnalysisOptions): Document {
  if (useHeadings) return document;
  const blocks = document.blocks.map((block) =>
    block.kind === 'heading' ? { kind: 'prose' as const, start: block.start, end: block.end } : block,
  );
  return { ...document, blocks };
}

async function markupReader(syntax: Syntax): Promise<Reader> {
  const { readMarkup } = await import('./markup/read-markup.js');
  return (text) => readMarkup(text, syntax);
}
