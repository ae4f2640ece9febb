import * as vscode from 'vscode';
import { formatOfFile, isBinaryFormat } from '../../core/formats/names.js';
import { isGarbled } from '../documents/files.js';
import { isText } from '../documents/formats.js';
import { scopeOf } from '../documents/source.js';
import type { Services } from '../services.js';
import { tabsOf } from '../window/tabs.js';

/** Segments a document when it is shown, if it was outlined before or `seams.segmentOnOpen` says so. */
export class WhenShown {
  readonly #services: Services;
  /** The setting applies to a document once, so that it can be cleared. */
  readonly #opened = new WeakSet<vscode.TextDocument>();
  readonly #subscriptions: vscode.Disposable;

  constructor(services: Services) {
    this.#services = services;
    this.#subscriptions = vscode.Disposable.from(
      vscode.window.onDidChangeVisibleTextEditors(() => this.update()),
      vscode.workspace.onDidOpenTextDocument(() => this.update()),
      vscode.workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('seams.segmentOnOpen') && this.update(),
      ),
      vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
        for (const tab of opened) this.#replaceByText(tab).catch(services.onError);
      }),
    );
    this.update();
  }

  update(): void {
    for (const { document, viewColumn } of vscode.window.visibleTextEditors) {
      // A log or one side of a diff has no column.
      if (viewColumn !== undefined) this.#consider(document).catch(this.#services.onError);
    }
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  async #consider(document: vscode.TextDocument): Promise<void> {
    const { outlines, texts } = this.#services;
    const isWanted =
      !this.#opened.has(document) &&
      vscode.workspace.getConfiguration('seams', scopeOf(document)).get('segmentOnOpen') === true;
    if (isWanted) this.#opened.add(document);
    if (outlines.stateOf(document) || !(isWanted || outlines.wasOutlined(document)) || !isText(document))
      return;
    if (await isGarbled(document)) return;
    // A read-only text outlives a restart of the extensions, and what Seams knew of it does not.
    if (!texts.isReady(document)) await texts.textOf(document.uri);
    outlines.segmentUnasked(document);
  }

  /** Without a viewer, all that the editor shows of a PDF or the like is that it is binary. */
  async #replaceByText({ input, group }: vscode.Tab): Promise<void> {
    const { outlines, texts } = this.#services;
    if (!(input instanceof vscode.TabInputText) || !outlines.wasOutlined(input)) return;
    const format = formatOfFile(input.uri.path);
    if (!format || !isBinaryFormat(format)) return;
    // Mail is read from its bytes too, but the editor can show it.
    if (await vscode.workspace.openTextDocument(input.uri).then(Boolean, () => false)) return;
    const document = await texts.textOf(input.uri);
    const stillShown = tabsOf(input.uri).find(
      (tab) => tab.isActive && tab.group.viewColumn === group.viewColumn,
    );
    if (!stillShown) return;
    const preview = stillShown.isPreview;
    await vscode.window.showTextDocument(document, {
      viewColumn: group.viewColumn,
      preview,
      preserveFocus: true,
    });
    await vscode.window.tabGroups.close(tabsOf(input.uri), true);
  }
}
