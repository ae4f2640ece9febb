import * as vscode from 'vscode';
import { CORRECTIONS_SUFFIX } from '../../core/corrections/file.js';
import { keyOf, nameOf } from '../documents/source.js';
import { originalOf } from '../outlines/moves.js';
import type { Outlines } from '../outlines/outlines.js';
import type { History } from './history.js';
import { canHaveSidecar, sidecarOf } from './sidecar.js';
import { ownerOf, type CorrectionStore } from './store.js';

/** Keeps corrections with their document through a rename, a move, Save As and a first save. */
export function followDocuments(
  store: CorrectionStore,
  history: History,
  onError: (error: unknown) => void,
): vscode.Disposable {
  return vscode.Disposable.from(
    // A correction that is still being made would otherwise be written under the old name.
    vscode.workspace.onWillRenameFiles((event) => event.waitUntil(store.settled())),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) store.move(oldUri, newUri).catch(onError);
    }),
    vscode.workspace.onDidSaveTextDocument((saved) => {
      const original = originalOf(saved);
      if (original) store.copy(ownerOf(keyOf(original)), saved.uri).catch(onError);
      else if (store.reasonHeld(saved.uri))
        store.update(saved.uri, (corrections) => corrections).catch(onError);
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri, isClosed, isUntitled }) => {
      if (!isClosed || !isUntitled) return;
      store.discard(uri).then(() => history.forget(uri), onError);
    }),
  );
}

/** Solves again when a segmented document's corrections change, here or on disk. */
export function followCorrections(store: CorrectionStore, outlines: Outlines): vscode.Disposable {
  const watchers = new Map<vscode.TextDocument, vscode.Disposable>();
  return vscode.Disposable.from(
    outlines.onDidChange((document) => {
      if (!outlines.stateOf(document)) {
        watchers.get(document)?.dispose();
        watchers.delete(document);
      } else if (!watchers.has(document)) {
        watchers.set(
          document,
          watch(ownerOf(keyOf(document)), store, () => outlines.refreshUnasked(document)),
        );
      }
    }),
    new vscode.Disposable(() => vscode.Disposable.from(...watchers.values()).dispose() as void),
  );
}

function watch(owner: vscode.Uri, store: CorrectionStore, onChange: () => void): vscode.Disposable {
  const own = store.onDidChange((changed) => changed.toString() === owner.toString() && onChange());
  if (!canHaveSidecar(owner)) return own;
  const name = nameOf({ uri: sidecarOf(owner) });
  // The name itself is no pattern, since it may hold brackets.
  const pattern = new vscode.RelativePattern(vscode.Uri.joinPath(owner, '..'), `*${CORRECTIONS_SUFFIX}`);
  const watcher = vscode.workspace.createFileSystemWatcher(pattern);
  for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
    event((uri) => nameOf({ uri }) === name && onChange());
  return vscode.Disposable.from(own, watcher);
}
