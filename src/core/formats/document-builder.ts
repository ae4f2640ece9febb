import type { Block, Document, Page, Span, Warning } from '../document.js';
import { Mask } from '../text/mask.js';
import type { Checkpoint } from './checkpoint.js';
import { checkCharacters, checkLines } from '../limits.js';

/** A block before it has a place in the text. */
export type Content =
  | { readonly kind: 'prose' | 'list' | 'code' | 'table'; readonly text: string; readonly label?: string }
  | { readonly kind: 'heading'; readonly text: string; readonly level: number }
  | { readonly kind: 'boilerplate'; readonly text: string; readonly title: string }
  | { readonly kind: 'omission'; readonly text: string; readonly message: string };

export type Metadata = Readonly<Record<string, string | undefined>>;

const BLOCKS_BETWEEN_CHECKPOINTS = 2000;
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\ufeff]/g;

/** Stands where a reader left something out, and becomes a warning with the line. */
export function omission(what: string): Content {
  return { kind: 'omission', text: '', message: `${what} cannot be read, and is left out.` };
}

/** Opens a block with its number or bullet, which is in the text but is no part of a sentence. */
export function withLabel<Item extends Content>(label: string | undefined, content: Item): Item {
  return label?.trim()
    ? { ...content, label: label.trim(), text: `${label.trim()} ${content.text.trimStart()}` }
    : content;
}

export async function buildDocument(
  contents: readonly Content[],
  metadata: Metadata,
  checkpoint: Checkpoint,
): Promise<Document> {
  const builder = new DocumentBuilder();
  for (const [index, content] of contents.entries()) {
    if (index % BLOCKS_BETWEEN_CHECKPOINTS === 0) await checkpoint();
    builder.add(content);
  }
  return builder.build(metadata);
}

/** Writes the text of an extracted document, with a blank line between blocks. */
export class DocumentBuilder {
  readonly #texts: string[] = [];
  readonly #blocks: Block[] = [];
  readonly #pages: Page[] = [];
  readonly #warnings: Warning[] = [];
  readonly #labels: Span[] = [];
  #length = 0;
  #lines = 0;

  /** Tidies the white space, and skips a block that holds nothing else. */
  add(content: Content): void {
    if (content.kind === 'omission') {
      this.#warnings.push({ line: Math.max(1, this.#lines - 1), message: content.message });
      return;
    }
    const text = tidy(content.text, content.kind);
    if (text === '') return;
    const span = { start: this.#length + text.search(/\S/), end: this.#length + text.length };
    checkCharacters(span.end);
    if (content.kind === 'heading') {
      this.#blocks.push({ kind: 'heading', ...span, level: content.level, title: text });
    } else if (content.kind === 'boilerplate') {
      this.#blocks.push({ kind: 'boilerplate', ...span, title: content.title });
    } else {
      const { kind, label } = content;
      this.#blocks.push({ kind, ...span });
      if (label && text.startsWith(`${label} `))
        this.#labels.push({ start: span.start, end: span.start + label.length + 1 });
    }
    this.#texts.push(text);
    this.#length = span.end + 2;
    this.#lines += text.split('\n').length + 1;
    checkLines(this.#lines);
  }

  /** Starts a page at the next block. For a paragraph that runs over the break, see `continueOnPage`. */
  startPage(number: number, kind: Page['kind'] = 'page'): void {
    if (this.#pages.at(-1)?.start === this.#length) this.#pages.pop();
    this.#pages.push({ start: this.#length, kind, number });
  }

  /** Starts a page inside the last block, whose text ends with `rest` on the new page. */
  continueOnPage(number: number, rest: string): void {
    const last = this.#blocks.at(-1);
    if (!last) return this.startPage(number);
    const start = Math.max(last.start, last.end - tidy(rest, 'prose').length);
    this.#pages.push({ start, kind: 'page', number });
  }

  /** Metadata that is missing or blank is left out. */
  build(metadata: Metadata = {}): Document {
    const text = this.#texts.length > 0 ? `${this.#texts.join('\n\n')}\n` : '';
    const pages = this.#pages.filter(({ start }) => start < text.length);
    const stated = Object.entries(metadata)
      .map(([name, value = '']) => [name, tidy(value, 'heading')] as const)
      .filter(([, value]) => value !== '');
    const mask = new Mask(text);
    for (const { start, end } of this.#labels) {
      if (text[start] === '•') mask.hide(start, end);
      else mask.setAside(start, end);
    }
    return {
      text,
      masked: mask.toString(),
      blocks: this.#blocks,
      ...(pages.length > 0 && { pages }),
      ...(this.#warnings.length > 0 && { warnings: this.#warnings }),
      ...(stated.length > 0 && { metadata: Object.fromEntries(stated) }),
    };
  }
}

function tidy(text: string, kind: Content['kind']): string {
  const visible = text.replace(INVISIBLE, '');
  if (kind === 'heading') return visible.replace(/\s+/g, ' ').trim();
  // Only LF remains, since an editor would change any other line ending and shift the offsets.
  if (kind !== 'prose' && kind !== 'list') {
    const lines = visible.replace(/\r\n?/g, '\n').trimEnd();
    return kind === 'code' ? lines.replace(/^\s*\n/, '') : lines.trimStart();
  }
  return visible.replace(/\s{2,}|[^\S ]/g, (space) => (/[\r\n\v\u2028]/.test(space) ? '\n' : ' ')).trim();
}
