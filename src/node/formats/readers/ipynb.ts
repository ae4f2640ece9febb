import { stripVTControlCharacters } from 'node:util';
import * as v from 'valibot';
import type { Document, Span } from '../../../core/document.js';
import { SeamsError } from '../../../core/errors.js';
import { fenced } from '../../../core/export/escape.js';
import { read as readMarkdown, withoutHeadingsIn } from '../../../core/formats/readers/markdown.js';
import { checkLinesOf } from '../../../core/text/lines.js';

/** A notebook keeps a text whole, or as a list of its lines. */
const Lines = v.optional(
  v.union([
    v.string(),
    v.pipe(
      v.array(v.string()),
      v.transform((lines) => lines.join('')),
    ),
  ]),
);
const Output = v.object({
  text: Lines,
  ename: Lines,
  evalue: Lines,
  data: v.optional(v.looseObject({ 'text/plain': Lines, 'text/markdown': Lines }), {}),
});
/** `input`, `level` and `worksheets` are those of the format's third version. */
const Cell = v.object({
  cell_type: v.string(),
  source: Lines,
  input: Lines,
  level: v.optional(v.picklist([1, 2, 3, 4, 5, 6]), 1),
  outputs: v.optional(v.array(Output), []),
});
const Cells = v.object({ cells: v.array(Cell) });
const Notebook = v.union([Cells, v.object({ worksheets: v.array(Cells) })]);

const EMBEDDED_PICTURE = /(?<=data:image\/[\w+]{1,20};base64,)[\w+/=]+/g;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)/gm;

/** Writes the cells as one Markdown text, with code and what it printed in fences. */
export function read(source: string): Document {
  let text = '';
  const outputs: Span[] = [];
  for (const cell of cellsOf(source)) {
    const start = text.length;
    for (const piece of piecesOf(cell)) {
      // Only LF remains, since an editor would change any other line ending and shift the offsets.
      const shown = stripVTControlCharacters(piece).replace(/\r\n?/g, '\n').trimEnd();
      if (shown) text += `${text && '\n'}${shown}\n`;
    }
    if (cell.outputs.length > 0) outputs.push({ start, end: text.length });
  }
  checkLinesOf(text);
  const document = readMarkdown(text);
  return { ...document, blocks: withoutHeadingsIn(outputs, document.blocks) };
}

function cellsOf(source: string): v.InferOutput<typeof Cell>[] {
  let json: unknown;
  try {
    json = JSON.parse(source.replace(/^\ufeff/, ''));
  } catch (cause) {
    throw new SeamsError(
      'input',
      'The notebook is not valid JSON. It may be cut short, or hold a merge conflict.',
      { cause },
    );
  }
  const { success, output } = v.safeParse(Notebook, json);
  if (!success) throw new SeamsError('input', 'This is not a Jupyter notebook, or its cells are damaged.');
  return 'cells' in output ? output.cells : output.worksheets.flatMap(({ cells }) => cells);
}

function piecesOf({
  cell_type: type,
  input = '',
  source = input,
  level,
  outputs,
}: v.InferOutput<typeof Cell>): string[] {
  if (type === 'markdown') return [closed(source)];
  if (type === 'heading') return [`${'#'.repeat(level)} ${source}`];
  return [codeBlock(source), ...outputs.map(outputText)];
}

function outputText({ text, ename, evalue, data }: v.InferOutput<typeof Output>): string {
  if (data['text/markdown'] !== undefined) return closed(data['text/markdown']);
  if (ename !== undefined) return codeBlock(`${ename}: ${evalue ?? ''}`);
  // A picture's text is only a stand-in, such as `<Figure size 640x480>`.
  const isPicture = Object.keys(data).some((type) => type.startsWith('image/'));
  const printed = text ?? (isPicture ? '' : (data['text/plain'] ?? ''));
  // A progress bar goes back to the start of its line, and only its last state shows.
  return codeBlock(printed.replace(/(?<![^\n])[^\n]*\r(?=[^\r\n])/g, ''));
}

function codeBlock(code: string): string {
  return /\S/.test(code) ? fenced(code.trimEnd()) : '';
}

/** A fence that a cell leaves open ends with the cell. */
function closed(markdown: string): string {
  let open = '';
  for (const [, fence, rest] of markdown.matchAll(FENCE)) {
    if (open === '') open = fence;
    else if (fence.startsWith(open) && rest.trim() === '') open = '';
  }
  return `${markdown.replace(EMBEDDED_PICTURE, '').trimEnd()}\n${open}`;
}
