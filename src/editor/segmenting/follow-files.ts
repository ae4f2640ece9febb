import * as vscode from 'vscode';
import { fileOf } from '../documents/uris.js';
import type { Services } from '../services.js';
import { tabsOf } from '../window/tabs.js';

/**
 * To the editor, a renamed or newly saved document is another document. This hands it all that Seams keeps
 * about the old one: that it is outlined, its penalty, its corrections and their history.
 */
export function followFiles(services: Services, onFollowed: () => void): vscode.Disposable {
  const { outlines, penalties, store, history, onError } = services;
  const keepers = [outlines.memory, penalties.memory, history, store];
  const follow = (changes: readonly (void | Promise<void>)[]): void =>
    void Promise.all(changes.map(async (change) => change))
      .catch(onError)
      .then(onFollowed);

  return vscode.Disposable.from(
    // A correction that is still being made would otherwise be written under the old name.
    vscode.workspace.onWillRenameFiles((event) => event.waitUntil(store.settled())),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) follow(keepers.map((keeper) => keeper.move(oldUri, newUri)));
    }),
    vscode.workspace.onDidSaveTextDocument((saved) => {
      const original = originalOf(saved);
      if (original) follow(keepers.map((keeper) => keeper.copy(fileOf(original), saved.uri)));
      else if (store.reasonHeld(saved.uri))
        store.update(saved.uri, (corrections) => corrections).catch(onError);
    }),
    // Corrections are the user's work, and stay for a file that is brought back.
    vscode.workspace.onDidDeleteFiles(({ files }) => {
      for (const file of files)
        follow([outlines.memory, penalties.memory].map((memory) => memory.move(file, undefined)));
    }),
    // The next untitled document will take this one's name.
    vscode.workspace.onDidCloseTextDocument(({ uri, isClosed, isUntitled }) => {
      if (isClosed && isUntitled) follow(keepers.map((keeper) => keeper.move(uri, undefined)));
    }),
  );
}

/**
 * No event names the source of Save As. It is still in view, and has the same text but for tidied white space.
 * The new file has no tab yet, unlike one that Save All saves.
 */
function originalOf(saved: vscode.TextDocument): vscode.TextDocument | undefined {
  const visible = vscode.window.visibleTextEditors.map(({ document }) => document);
  if (visible.includes(saved) || tabsOf(saved.uri).length > 0) return undefined;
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
