import * as vscode from 'vscode';
import type { CurrentEditor } from '../documents/current-editor.js';
import { textRangeOf } from '../outlines/sections.js';
import type { Row } from '../tree/outline-tree.js';

/** The commands in a row's context menu that take the section's text. */
export function registerSectionText(current: CurrentEditor): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand('seams.selectSection', async ({ node, outline, document }: Row) => {
      const selection = textRangeOf(node, outline, document);
      await vscode.window.showTextDocument(document, { viewColumn: current.editor?.viewColumn, selection });
    }),
    vscode.commands.registerCommand('seams.copySection', ({ node, outline, document }: Row) =>
      vscode.env.clipboard.writeText(document.getText(textRangeOf(node, outline, document))),
    ),
  );
}
