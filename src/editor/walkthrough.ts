import * as vscode from 'vscode';
import { registerCommand } from './commands.js';

/** The sample opens as an untitled copy, so that it can be edited and corrected freely. As Markdown, its lines wrap. */
export function registerOpenSample(
  extension: vscode.Uri,
  onError: (error: unknown) => void,
): vscode.Disposable {
  return registerCommand(
    'seams.openSample',
    async () => {
      const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extension, 'media', 'sample.txt'));
      const document = await vscode.workspace.openTextDocument({
        content: new TextDecoder().decode(bytes),
        language: 'markdown',
      });
      await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
      await vscode.commands.executeCommand('seams.segmentDocument', document.uri);
    },
    onError,
  );
}
