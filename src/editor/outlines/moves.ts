import * as vscode from 'vscode';
import { keyOf } from '../documents/source.js';
import type { Services } from '../services.js';

/** To the editor, a renamed or newly saved document is another document. It keeps its outline and its penalty. */
export function followMoves({ outlines, penalties, onError }: Services): vscode.Disposable {
  /** The old documents may be closed by the time that a rename is done. */
  let segmented: string[] = [];
  /** A document in a background tab is opened only when it is shown. */
  const awaited = new Set<string>();
  const resume = (document: vscode.TextDocument): void => {
    if (awaited.delete(keyOf(document))) outlines.segment(document).catch(onError);
  };

  return vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles(() => {
      segmented = [
        ...awaited,
        ...vscode.workspace.textDocuments.filter((open) => outlines.stateOf(open)).map(keyOf),
      ];
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) {
        const [from, to] = [keyOf({ uri: oldUri }), keyOf({ uri: newUri })];
        const moved = (key: string): string | undefined =>
          `${key}/`.startsWith(`${from}/`) ? to + key.slice(from.length) : undefined;
        penalties.copy(moved);
        for (const key of segmented.flatMap((old) => moved(old) ?? [])) awaited.add(key);
      }
      vscode.workspace.textDocuments.forEach(resume);
    }),
    vscode.workspace.onDidOpenTextDocument(resume),
    vscode.workspace.onDidCloseTextDocument((document) => {
      if (document.isClosed && document.isUntitled) penalties.discard(document);
    }),
    vscode.workspace.onDidSaveTextDocument((saved) => {
      const original = outlines.stateOf(saved) ? undefined : originalOf(saved);
      if (!original || !outlines.stateOf(original)) return;
      penalties.copy((key) => (key === keyOf(original) ? keyOf(saved) : undefined));
      outlines.segment(saved).catch(onError);
    }),
  );
}

/** No event names the source of Save As. It is still in view, and has the same text but for tidied white space. */
export function originalOf(saved: vscode.TextDocument): vscode.TextDocument | undefined {
  const visible = vscode.window.visibleTextEditors.map(({ document }) => document);
  if (visible.includes(saved)) return undefined;
  return vscode.workspace.textDocuments.find(
    (open) => (open.isUntitled || visible.includes(open)) && haveSameLetters(open.getText(), saved.getText()),
  );
}

/** The openings are compared first, since this runs for every file that is saved out of sight. */
function haveSameLetters(one: string, other: string): boolean {
  const letters = (text: string): string => text.replace(/\s+/g, '');
  const [a, b] = [one, other].map((text) => letters(text.slice(0, 2000)));
  return (a.startsWith(b) || b.startsWith(a)) && letters(one) === letters(other);
}
