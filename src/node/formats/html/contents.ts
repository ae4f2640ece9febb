import { isTag, isText, type ChildNode, type Element, type ParentNode } from 'domhandler';
import type { Checkpoint } from '../../../core/formats/checkpoint.js';
import { withLabel, type Content } from '../../../core/formats/document-builder.js';
import { equationText } from '../typeset/equations.js';
import { numeral, wholeNumber } from '../typeset/numerals.js';
import { joinRuns, type ShiftedText, type Shift } from '../typeset/scripts.js';
import { tableContents } from '../typeset/tables.js';
import { childrenOf, descendant, outermost } from '../xml/dom.js';
import { holds, isFurniture } from './furniture.js';

const BLOCKS = new Set(
  `address article aside blockquote body caption center dd details dir div dl dt fieldset figcaption figure footer
   form header hgroup hr legend li main menu ol p pre section summary table td th tr ul xmp
   h1 h2 h3 h4 h5 h6`.split(/\s+/),
);
const LIST_ITEMS = new Set(['li', 'dt', 'dd']);
const SHIFTS = new Map<string, Shift>([
  ['sup', 'raised'],
  ['sub', 'lowered'],
]);
const BOX_CLASSES =
  /(?:^|\s)(?:note|tip|important|caution|warning|admonition|alert|footnotes?(?:-segment)?)(?:\s|$)/;
const NODES_BETWEEN_CHECKPOINTS = 2000;

export interface HtmlContents {
  readonly contents: readonly Content[];
  /** For each id, the index of the content that it is in or before. */
  readonly anchors: ReadonlyMap<string, number>;
}

/** What an element passes down to the text in it. */
interface Setting {
  readonly kind: 'prose' | 'list';
  readonly shift?: Shift;
  readonly keepsLines?: boolean;
}

/** The blocks of a page in reading order, less what `isFurniture` or `skip` rejects. */
export async function contentsOf(
  root: ParentNode,
  checkpoint: Checkpoint,
  skip: (element: Element) => boolean = () => false,
): Promise<HtmlContents> {
  const walk = new Walk(checkpoint, skip);
  return { contents: await walk.inside(root), anchors: walk.anchors };
}

class Walk {
  readonly anchors = new Map<string, number>();
  readonly #page: Content[] = [];
  /** The page's, or those of the cell or heading that is being read. */
  #contents: Content[] | undefined;
  #runs: ShiftedText[] = [];
  /** The number of a list item, until its first words are met. */
  #number = '';
  readonly #lastNumbers = new Map<Element, number>();
  #visited = 0;

  constructor(
    private readonly checkpoint: Checkpoint,
    private readonly skip: (element: Element) => boolean,
  ) {}

  async inside(parent: ParentNode): Promise<Content[]> {
    const outer = this.#contents;
    const contents = (this.#contents = outer ? [] : this.#page);
    await this.#visitChildren(parent, { kind: 'prose' });
    this.#endParagraph({ kind: 'prose' });
    this.#contents = outer;
    return contents;
  }

  async #visitChildren({ children }: ParentNode, setting: Setting): Promise<void> {
    for (const child of children) {
      if (++this.#visited % NODES_BETWEEN_CHECKPOINTS === 0) await this.checkpoint();
      if (isTag(child)) await this.#visit(child, setting);
      else if (isText(child))
        this.#write(setting.keepsLines ? child.data : child.data.replace(/[\r\n]/g, ' '), setting);
    }
  }

  async #visit(element: Element, outer: Setting): Promise<void> {
    const { name, attribs } = element;
    const isBlock = BLOCKS.has(name) || attribs.role === 'heading';
    if (isBlock) this.#endParagraph(outer);
    const id = attribs.id ?? attribs.name;
    if (id !== undefined) this.anchors.set(id, this.#page.length);
    if (isFurniture(element) || this.skip(element)) return;

    const inline = inlineText(element);
    if (inline !== undefined) return this.#write(inline, outer);
    const whole = isBlock ? await this.#asWhole(element) : undefined;
    if (whole) return whole.forEach((content) => this.#add(content));

    if (name === 'li') this.#number += this.#numberOf(element);
    const setting: Setting = {
      kind: LIST_ITEMS.has(name) ? 'list' : outer.kind,
      shift: SHIFTS.get(name) ?? shiftIn(attribs.style) ?? outer.shift,
      keepsLines: outer.keepsLines || /white-space\s*:\s*pre/i.test(attribs.style ?? ''),
    };
    await this.#visitChildren(element, setting);
    if (isBlock) this.#endParagraph(setting);
    if (name === 'li') this.#number = '';
  }

  /** The blocks of an element that is more than a wrapper around paragraphs. */
  async #asWhole(element: Element): Promise<Content[] | undefined> {
    const { name, attribs } = element;
    const level = attribs.role === 'heading' ? (attribs['aria-level'] ?? '2') : /^h([1-6])$/.exec(name)?.[1];
    if (level && !isTitleOfBox(element)) return this.#heading(element, Number(level) || 2);
    if (name === 'pre' || name === 'xmp') return [{ kind: 'code', text: verbatim(element) }];
    if (attribs.class?.includes('pg-boilerplate'))
      return [{ kind: 'boilerplate', title: 'Project Gutenberg notice', text: verbatim(element) }];
    return name === 'table' && attribs.role !== 'presentation' ? this.#table(element) : undefined;
  }

  async #heading(heading: Element, level: number): Promise<Content[]> {
    const number = this.#number;
    this.#number = '';
    const blocks = await this.inside(heading);
    this.#number = number;
    // A heading that was never closed holds the paragraphs after it.
    const own = blocks.splice(
      0,
      childrenOf(heading).some((child) => holds(child, /^(?:p|h\d)$/)) ? 1 : Infinity,
    );
    const text = own.map(({ text }) => text).join(' ') || (descendant(heading, 'img')?.attribs.alt ?? '');
    return [{ kind: 'heading', level, text }, ...blocks];
  }

  async #table(table: Element): Promise<Content[]> {
    const rows: Content[][][] = [];
    for (const row of outermost(table, 'tr', 'caption').filter((row) => !isFurniture(row))) {
      const cells: Content[][] = [];
      for (const cell of row.name === 'tr' ? childrenOf(row) : [row]) {
        if (cell.attribs.id) this.anchors.set(cell.attribs.id, this.#page.length);
        if (!isFurniture(cell)) cells.push(await this.inside(cell));
      }
      rows.push(cells);
    }
    return tableContents(rows);
  }

  #numberOf({ parent: list, attribs }: Element): string {
    if (!list || !isTag(list) || list.name !== 'ol') return '';
    const { start, type, reversed, style = '' } = list.attribs;
    const last = this.#lastNumbers.get(list);
    const count =
      wholeNumber(attribs.value) ??
      (last === undefined
        ? (wholeNumber(start) ?? (reversed === undefined ? 1 : childrenOf(list, 'li').length))
        : last + (reversed === undefined ? 1 : -1));
    this.#lastNumbers.set(list, count);
    return /list-style[^;]*none/.test(style) ? '' : `${numeral(count, attribs.type ?? type)}. `;
  }

  #write(text: string, { shift }: Setting): void {
    this.#runs.push({ text, shift });
  }

  #endParagraph({ kind }: Setting): void {
    if (this.#runs.length === 0) return;
    for (const text of joinRuns(this.#runs.splice(0)).split(/\n\s*\n/)) this.#add({ kind, text });
  }

  #add(content: Content): void {
    if (!/\S/.test(content.text)) return;
    this.#contents?.push(withLabel(this.#number, content));
    this.#number = '';
  }
}

/** The text of an element whose children do not simply follow one another. */
function inlineText(element: Element): string | undefined {
  const { name, attribs } = element;
  if (name === 'br') return '\n';
  if (name === 'math') return equationText(element);
  // A chapter's first letter is often a picture.
  return name === 'img' && /^["“]?\p{Lu}$/u.test(attribs.alt ?? '') ? attribs.alt : undefined;
}

/** As a heading, it would take the text after its box too. */
function isTitleOfBox(heading: Element): boolean {
  const { name, parent, attribs } = heading;
  if (!/^h[3-6]$/.test(name) || !parent || !isTag(parent) || !BOX_CLASSES.test(parent.attribs.class ?? ''))
    return false;
  return /title|heading/.test(attribs.class ?? '') || /^\(\d+\)$/.test(verbatim(heading).trim());
}

function shiftIn(style = ''): Shift | undefined {
  return SHIFTS.get(/vertical-align\s*:\s*(su[pb])/.exec(style)?.[1] ?? '');
}

/** The text with its own white space, and a line break for each block in it. */
function verbatim(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node) || isFurniture(node)) return '';
  const text = node.children.map(verbatim).join('');
  return BLOCKS.has(node.name) || node.name === 'br' ? `${text}\n` : text;
}
