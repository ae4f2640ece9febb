import * as vscode from 'vscode';
import { fileIn } from './tabs.js';

/**
 * The editor that commands and views are about. It stays while the focus is beside it in a log, a webview,
 * or a copy that Seams made of its document.
 */
export class CurrentEditor {
  readonly #changed = new vscode.EventEmitter<void>();
  readonly #subscriptions: vscode.Disposable;
  readonly #originals = new WeakMap<vscode.TextDocument, vscode.TextDocument>();
  #editor: vscode.TextEditor | undefined;

  readonly onDidChange: vscode.Event<void> = this.#changed.event;

  constructor() {
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      vscode.window.onDidChangeActiveTextEditor(() => this.#update()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.#update()),
    );
    this.#update();
  }

  get editor(): vscode.TextEditor | undefined {
    return this.#editor;
  }

  /** After a reload with the focus in a webview, no editor has been active yet. The webview knows which it is about. */
  suggest(editor: vscode.TextEditor): void {
    if (this.#editor) return;
    this.#editor = editor;
    this.#changed.fire();
  }

  /** Call it before the copy is shown. */
  noteCopy(copy: vscode.TextDocument, original: vscode.TextDocument): void {
    this.#originals.set(copy, original);
  }

  /** For a command that is about the text with the focus. If that is a copy, it stands for itself from now on. */
  adoptFocused(): vscode.TextEditor | undefined {
    const active = vscode.window.activeTextEditor;
    if (active && this.#originals.delete(active.document)) this.#update();
    return this.#editor;
  }

  /** The file that a menu passed, or else the one with the focus. A binary file has a tab but no editor. */
  fileFor(clicked: unknown): vscode.Uri | undefined {
    if (clicked instanceof vscode.Uri) return clicked;
    const { activeTab } = vscode.window.tabGroups.activeTabGroup;
    return this.adoptFocused()?.document.uri ?? (activeTab && fileIn(activeTab));
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #update(): void {
    const next = this.#choose();
    if (next === this.#editor) return;
    this.#editor = next;
    this.#changed.fire();
  }

  #choose(): vscode.TextEditor | undefined {
    const { activeTextEditor: active, visibleTextEditors: visible } = vscode.window;
    const kept = visible.find((editor) => editor === this.#editor);
    if (!active || active.document.uri.scheme === 'output') return kept;
    const original = this.#originals.get(active.document);
    return [kept, ...visible].find((editor) => editor && editor.document === original) ?? active;
  }
}
