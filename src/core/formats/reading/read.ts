import type { Document } from '../../document.js';
import { SeamsError } from '../../errors.js';
import type { Memory } from '../../memory.js';
import { checkCharacters } from '../../limits.js';
import { checkLinesOf } from '../../text/lines.js';
import { isTextFormat, type TextFormat } from '../names.js';
import type { ReadOptions } from '../read-options.js';
import { captionFormatOf } from '../transcript/signatures.js';
import { findTurns } from '../transcript/turns.js';
import { asLines } from './line-units.js';
import { readAsShown } from './terminal-codes.js';

const readers: Readonly<
  Record<TextFormat, () => Promise<{ read(text: string, memory?: Memory): Document }>>
> = {
  text: () => import('../readers/text.js'),
  markdown: () => import('../readers/markdown.js'),
  rst: () => import('../readers/rst.js'),
  asciidoc: () => import('../readers/asciidoc.js'),
  org: () => import('../readers/org.js'),
  latex: () => import('../readers/latex.js'),
  vtt: () => import('../readers/vtt.js'),
  srt: () => import('../readers/vtt.js'),
  sbv: () => import('../readers/vtt.js'),
  ass: () => import('../readers/ass.js'),
  ttml: () => import('../readers/ttml.js'),
  whisper: () => import('../readers/whisper.js'),
};

export async function read(text: string, options: ReadOptions, memory?: Memory): Promise<Document> {
  const { inputFormat } = options;
  if (!isTextFormat(inputFormat))
    throw new SeamsError(
      'usage',
      `The ${inputFormat} format is read from a file or bytes, not from a string.`,
    );
  checkCharacters(text.length);
  // Pasted text has no extension, and an editor may guess that it is Markdown.
  const mayBeCaptions = inputFormat === 'text' || inputFormat === 'markdown';
  const format = (mayBeCaptions && captionFormatOf(text)) || inputFormat;
  const unmarked = text.replace(/^\ufeff/, '');
  // Whisper's JSON may give each number a line, and is not read by lines.
  if (format !== 'whisper') checkLinesOf(unmarked, memory);
  const reader = await readers[format]();
  return readAsShown(unmarked, (shown) =>
    applyOptions(reader.read(shown, memory), { ...options, inputFormat: format }),
  );
}

/** The stage that follows every reader. */
export function applyOptions(extracted: Document, { inputFormat, unit, useHeadings }: ReadOptions): Document {
  const byLine = inputFormat === 'text' && unit === 'line';
  const document = findTurns(extracted, byLine ? asLines(extracted) : undefined);
  if (useHeadings) return document;
  const blocks = document.blocks.map((block) =>
    block.kind === 'heading' ? { kind: 'prose' as const, start: block.start, end: block.end } : block,
  );
  return { ...document, blocks };
}
