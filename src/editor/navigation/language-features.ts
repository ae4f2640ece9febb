import * as vscode from 'vscode';
import type { Outline } from '../outlines/outline.js';
import type { Outlines } from '../outlines/outlines.js';
import { foldsOf } from './folds.js';
import { symbolsOf } from './symbols.js';

/** Gives the editor symbols and folds for each segmented document whose language has no symbols of its own. */
export class LanguageFeatures {
  readonly #outlines: Outlines;
  readonly #seen = new WeakMap<vscode.TextDocument, Outline | undefined>();
  /** With the language that each had when it was found to lack symbols. */
  readonly #served = new Map<vscode.TextDocument, string>();
  readonly #subscription: vscode.Disposable;
  #providers: vscode.Disposable | undefined;

  constructor(outlines: Outlines, onError: (error: unknown) => void) {
    this.#outlines = outlines;
    this.#subscription = outlines.onDidChange((document) => this.#update(document).catch(onError));
  }

  dispose(): void {
    this.#subscription.dispose();
    this.#providers?.dispose();
  }

  async #update(document: vscode.TextDocument): Promise<void> {
    const outline = this.#outlines.stateOf(document)?.outline;
    if (outline === this.#seen.get(document)) return;
    this.#seen.set(document, outline);
    const { languageId } = document;
    if (outline && this.#served.get(document) === languageId) return this.#register();
    if (this.#served.delete(document)) this.#register();
    if (!outline || (await hasOwnSymbols(document)) || this.#seen.get(document) !== outline) return;
    this.#served.set(document, languageId);
    this.#register();
  }

  /** Symbols have no event for a change. Registering anew is what makes the editor ask again. */
  #register(): void {
    const outlineOf = (document: vscode.TextDocument): Outline | undefined =>
      this.#served.get(document) === document.languageId
        ? this.#outlines.stateOf(document)?.outline
        : undefined;
    const languages = [...new Set(this.#served.values())];
    const previous = this.#providers;
    this.#providers = vscode.Disposable.from(
      vscode.languages.registerDocumentSymbolProvider(
        languages,
        {
          provideDocumentSymbols: (document) => {
            const outline = outlineOf(document);
            return outline && symbolsOf(outline.nodes, outline, document);
          },
        },
        { label: 'Seams' },
      ),
      vscode.languages.registerFoldingRangeProvider(languages, {
        // Even an empty list would turn off folding by indentation.
        provideFoldingRanges: (document) => {
          const outline = outlineOf(document);
          const folds = outline ? foldsOf(outline, document) : [];
          return folds.length > 0 ? folds : undefined;
        },
      }),
    );
    previous?.dispose();
  }
}

/** Markdown has symbols as soon as a heading is typed. */
async function hasOwnSymbols({ languageId, uri }: vscode.TextDocument): Promise<boolean> {
  if (languageId === 'markdown') return true;
  const symbols = await vscode.commands.executeCommand<unknown[] | undefined>(
    'vscode.executeDocumentSymbolProvider',
    uri,
  );
  return symbols !== undefined && symbols.length > 0;
}
