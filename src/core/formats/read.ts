import type { Document } from '../document.js';
import { SeamsError } from '../errors.js';
import type { AnalysisOptions } from '../options.js';
import { checkCharacters } from './limits.js';
import { isBinaryFormat, type TextFormat } from './names.js';

type Reader = (text: string) => Document;

/** Each reader loads on first use. */
const readers: Readonly<Record<TextFormat, () => Promise<Reader>>> = {
  text: async () => (await import('./plain-text.js')).readPlainText,
  markdown: async () => (await import('./markdown.js')).readMarkdown,
};

export async function read(text: string, options: AnalysisOptions): Promise<Document> {
  const { inputFormat } = options;
  if (isBinaryFormat(inputFormat))
    throw new SeamsError(
      'usage',
      `The ${inputFormat} format is read from a file or bytes, not from a string.`,
    );
  checkCharacters(text.length);
  const reader = await readers[inputFormat]();
  return applyOptions(reader(text.replace(/^\ufeff/, '')), options);
}

export function applyOptions(document: Document, { useHeadings }: AnalysisOptions): Document {
  if (useHeadings) return document;
  const blocks = document.blocks.map((block) =>
    block.kind === 'heading' ? { kind: 'prose' as const, start: block.start, end: block.end } : block,
  );
  return { ...document, blocks };
}
