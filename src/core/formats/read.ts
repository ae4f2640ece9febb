import type { Document } from '../document.js';
import { SeamsError } from '../errors.js';
import type { AnalysisOptions } from '../options/options.js';
import { checkCharacters } from './limits.js';
import { isTextFormat } from './names.js';
import { readAsShown } from './terminal-codes.js';
import { regroupLines } from './transcript/dialogue.js';
import { opensAsCaptions } from './transcript/timestamps.js';

/** What each file in `readers` exports. It bears its format's name, and loads on first use. */
interface Reader {
  readonly read: (text: string) => Document;
}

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
  const reader = (await import(`./readers/${format}.ts`)) as Reader;
  const document = readAsShown(text.replace(/^\ufeff/, ''), (shown) =>
    format === 'text' ? regroupLines(reader.read(shown), options.unit) : reader.read(shown),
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
