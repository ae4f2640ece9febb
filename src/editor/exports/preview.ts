import * as vscode from 'vscode';
import { nameOf } from '../documents/source.js';

const scheme = 'seams-preview';
let previews = 0;

/**
 * Shows the document beside what it would become, and asks. The editor's own refactor preview
 * would not do: it opens with every edit unticked.
 */
export async function confirmChange(
  document: vscode.TextDocument,
  changed: string,
  action: string,
): Promise<boolean> {
  const uri = vscode.Uri.from({ scheme, path: `/${nameOf(document)}`, query: String(++previews) });
  const provider = vscode.workspace.registerTextDocumentContentProvider(scheme, {
    provideTextDocumentContent: () => changed,
  });
  try {
    await vscode.commands.executeCommand('vscode.diff', document.uri, uri, `${nameOf(document)} (preview)`, {
      preview: false,
    });
    // The question stays while the user scrolls through the preview.
    const options = { placeHolder: 'Nothing is changed until you accept', ignoreFocusOut: true };
    return (await vscode.window.showQuickPick([action, 'Cancel'], options)) === action;
  } finally {
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    await vscode.window.tabGroups.close(
      tabs.filter(
        ({ input }) =>
          input instanceof vscode.TabInputTextDiff && input.modified.toString() === uri.toString(),
      ),
    );
    provider.dispose();
  }
}
