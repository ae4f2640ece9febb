import * as vscode from 'vscode';
import type { Segment } from '../core/segmentation/segmentation.js';
import { markOf, type Mark } from './marks.js';
import type { Outline } from './outline.js';
import type { Outlines } from './outlines.js';

/** Each distinct title costs the editor a style rule, so only segments near the viewport get one. */
const titlesAbove = 20;
const maxTitles = 120;

interface Painted {
  readonly outline: Outline;
  /** The index of the first segment whose title is drawn. */
  readonly firstTitle: number;
}

/** Draws segments in every visible editor. Between refreshes, the editor itself moves them with the text. */
export class Decorations {
  readonly #styles = createStyles();
  readonly #painted = new WeakMap<vscode.TextEditor, Painted>();
  readonly #outlines: Outlines;
  readonly #subscriptions: vscode.Disposable;

  constructor(outlines: Outlines) {
    this.#outlines = outlines;
    const updateAll = (): void => vscode.window.visibleTextEditors.forEach((editor) => this.#update(editor));
    this.#subscriptions = vscode.Disposable.from(
      ...Object.values(this.#styles),
      outlines.onDidChange(updateAll),
      vscode.window.onDidChangeVisibleTextEditors(updateAll),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.#update(textEditor)),
    );
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #update(editor: vscode.TextEditor): void {
    const outline = this.#outlines.stateOf(editor.document)?.outline;
    if (!outline) {
      if (!this.#painted.delete(editor)) return;
      for (const style of Object.values(this.#styles)) editor.setDecorations(style, []);
      return;
    }
    const painted = this.#painted.get(editor);
    const top = editor.document.offsetAt(editor.visibleRanges.at(0)?.start ?? editor.selection.active);
    // Rounded down, so that most scrolling changes nothing.
    const firstTitle =
      Math.max(0, Math.floor(outline.indexAt(outline.segments, top) / titlesAbove) - 1) * titlesAbove;
    if (painted?.outline !== outline) this.#paintSegments(editor, outline);
    else if (painted.firstTitle === firstTitle) return;
    this.#paintTitles(editor, outline, firstTitle);
    this.#painted.set(editor, { outline, firstTitle });
  }

  #paintSegments(editor: vscode.TextEditor, outline: Outline): void {
    const marks = outline.segments.map((segment) => markOf(segment, outline, editor.document));
    const boundaries = marks.slice(1);
    const tinted = marks.filter((_, index) => index % 2 === 1);
    const paint = (style: vscode.TextEditorDecorationType, ranges: vscode.Range[]): void =>
      editor.setDecorations(style, ranges);
    paint(
      this.#styles.tick,
      boundaries.map(({ start }) => pointAt(start)),
    );
    paint(
      this.#styles.rule,
      boundaries.flatMap(({ gap }) => (gap ? [pointAt(gap)] : [])),
    );
    paint(
      this.#styles.tintedLines,
      tinted.filter((mark) => mark.fillsLines).map((mark) => mark.extent),
    );
    paint(
      this.#styles.tintedText,
      tinted.filter((mark) => !mark.fillsLines).map((mark) => mark.extent),
    );
  }

  #paintTitles(editor: vscode.TextEditor, outline: Outline, first: number): void {
    const titles = outline.segments.slice(first, first + maxTitles).flatMap((segment) => {
      const mark = markOf(segment, outline, editor.document);
      return showsOwnTitle(segment, editor.document.lineAt(mark.start).text) ? [] : [titleAt(mark, segment)];
    });
    editor.setDecorations(this.#styles.title, titles);
  }
}

function createStyles(): Record<
  'tick' | 'rule' | 'tintedLines' | 'tintedText' | 'title',
  vscode.TextEditorDecorationType
> {
  const create = (options: vscode.DecorationRenderOptions): vscode.TextEditorDecorationType =>
    vscode.window.createTextEditorDecorationType({
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
      ...options,
    });
  const boundary = new vscode.ThemeColor('seams.boundary');
  const backgroundColor = new vscode.ThemeColor('seams.segmentBackground');
  return {
    tick: create({ overviewRulerColor: boundary, overviewRulerLane: vscode.OverviewRulerLane.Left }),
    rule: create({ isWholeLine: true, borderColor: boundary, borderStyle: 'dashed', borderWidth: '1px 0 0' }),
    tintedLines: create({ isWholeLine: true, backgroundColor }),
    tintedText: create({ backgroundColor }),
    title: create({}),
  };
}

function titleAt({ start, gap }: Mark, { title }: Segment): vscode.DecorationOptions {
  const label: vscode.ThemableDecorationAttachmentRenderOptions = {
    // No-break spaces, since ordinary ones collapse at the label's edges.
    contentText: `\u00A0§\u00A0${title}\u00A0`,
    color: new vscode.ThemeColor('seams.titleForeground'),
    backgroundColor: new vscode.ThemeColor('seams.titleBackground'),
    fontWeight: '600',
    fontStyle: 'normal',
  };
  return gap
    ? { range: pointAt(gap), renderOptions: { after: label } }
    : { range: pointAt(start), renderOptions: { before: { ...label, margin: '0 1ch 0 0' } } };
}

function showsOwnTitle({ atHeading, title }: Segment, firstLine: string): boolean {
  return atHeading && lettersOf(firstLine).includes(lettersOf(title));
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase();
}

function pointAt(position: vscode.Position): vscode.Range {
  return new vscode.Range(position, position);
}
