import type { Document } from '../document.js';
import type { AnalysisOptions } from '../options.js';
import type { FormatName } from './names.js';

type Reader = (text: string) => Document;

/** Each reader loads on first use. */
const readers: Readonly<Record<FormatName, () => Promise<Reader>>> = {
  text: async () => (await import('./plain-text.js')).readPlainText,
  markdown: async () => (await import('./markdown.js')).readMarkdown,
};

export async function read(text: string, { inputFormat, useHeadings }: AnalysisOptions): Promise<Document> {
  const reader = await readers[inputFormat]();
  const document = reader(text.replace(/^\ufeff/, ''));
  if (useHeadings) return document;
  const blocks = document.blocks.map((block) =>
    block.kind === 'heading' ? { kind: 'prose' as const, start: block.start, end: block.end } : block,
  );
  return { ...document, blocks };
}
