import * as vscode from 'vscode';
import { labelOf } from './marks.js';
import type { Outline } from './outline.js';
import type { Outlines } from './outlines.js';

/**
 * Titles that share a line with text. They are inlay hints because word wrap makes room for those,
 * whereas a decoration would push the end of the row out of sight.
 */
export class InlineTitles implements vscode.InlayHintsProvider {
  readonly #changed = new vscode.EventEmitter<void>();
  readonly #announced = new WeakMap<vscode.TextDocument, Outline | undefined>();
  readonly #outlines: Outlines;
  readonly #subscriptions: vscode.Disposable;

  readonly onDidChangeInlayHints: vscode.Event<void> = this.#changed.event;

  constructor(outlines: Outlines) {
    this.#outlines = outlines;
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      vscode.languages.registerInlayHintsProvider('*', this),
      outlines.onDidChange((document) => {
        const outline = outlines.stateOf(document)?.outline;
        if (outline === this.#announced.get(document)) return;
        this.#announced.set(document, outline);
        this.#changed.fire();
      }),
    );
  }

  provideInlayHints(document: vscode.TextDocument, range: vscode.Range): vscode.InlayHint[] {
    const outline = this.#outlines.stateOf(document)?.outline;
    if (!outline) return [];
    const first = Math.max(0, outline.indexAt(outline.segments, document.offsetAt(range.start)));
    const last = outline.indexAt(outline.segments, document.offsetAt(range.end));
    return outline.segments.slice(first, last + 1).flatMap((segment) => {
      const label = labelOf(segment, outline, document);
      if (!label || label.onBlankLine || !range.contains(label.position)) return [];
      const hint = new vscode.InlayHint(label.position, `[${label.text}]`);
      hint.paddingLeft = segment.atHeading;
      hint.paddingRight = true;
      return [hint];
    });
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }
}
