import * as vscode from 'vscode';

/** The editor that commands and views are about. It stays while the focus is in a log or a webview beside it. */
export class CurrentEditor {
  readonly #changed = new vscode.EventEmitter<void>();
  readonly #subscriptions: vscode.Disposable;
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

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #update(): void {
    const { activeTextEditor: active, visibleTextEditors: visible } = vscode.window;
    const next =
      active && active.document.uri.scheme !== 'output'
        ? active
        : visible.find((editor) => editor === this.#editor);
    if (next === this.#editor) return;
    this.#editor = next;
    this.#changed.fire();
  }
}
