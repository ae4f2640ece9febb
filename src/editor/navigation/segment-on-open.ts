import * as vscode from 'vscode';
import { isText, scopeOf } from '../documents/source.js';
import type { Outlines } from '../outlines/outlines.js';

/** Segments a document when it is first shown, where `seams.segmentOnOpen` says so. Once cleared, it stays so. */
export function segmentOnOpen(outlines: Outlines, onError: (error: unknown) => void): vscode.Disposable {
  const handled = new WeakSet<vscode.TextDocument>();
  const consider = async ({ document, viewColumn }: vscode.TextEditor): Promise<void> => {
    const isWanted =
      vscode.workspace.getConfiguration('seams', scopeOf(document)).get('segmentOnOpen') === true;
    // A log or one side of a diff has no column.
    if (!isWanted || viewColumn === undefined || handled.has(document) || !isText(document)) return;
    handled.add(document);
    await outlines.segmentUnasked(document);
  };
  const update = (): void => {
    for (const editor of vscode.window.visibleTextEditors) consider(editor).catch(onError);
  };
  update();
  return vscode.Disposable.from(
    vscode.window.onDidChangeVisibleTextEditors(update),
    vscode.workspace.onDidOpenTextDocument(update),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('seams.segmentOnOpen') && update(),
    ),
  );
}
