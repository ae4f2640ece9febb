// For code that runs inside the extension host: the host suite and the editor's benchmark.
import assert from 'node:assert/strict';
import type { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import type { ExtensionApi } from '../../../src/extension.js';
import { eventually } from './eventually.js';

/** The threads that have been started in the host and still run. Only Seams starts any. */
export const workers = new Set<Worker>();

process.on('worker', (worker) => workers.add(worker.once('exit', () => workers.delete(worker))));

export function killWorkers() {
  return Promise.all([...workers].map((worker) => worker.terminate()));
}

export function activateSeams() {
  return vscode.extensions.getExtension<ExtensionApi>('seams.seams')!.activate();
}

export function inWorkspace(...path: string[]) {
  return vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, ...path);
}

export async function write(name: string, content: string | Uint8Array) {
  await vscode.workspace.fs.writeFile(inWorkspace(name), Buffer.from(content));
  return inWorkspace(name);
}

/** As the explorer does it, so that the editor and its extensions are told. */
export async function rename(from: string, to: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(inWorkspace(from), inWorkspace(to), { overwrite: true });
  assert.ok(await vscode.workspace.applyEdit(edit), 'The rename was refused.');
}

/** Waits for an editor on a document whose path ends so. */
export function shown(name: string) {
  return eventually(
    () =>
      vscode.window.visibleTextEditors.find(({ document }) => document.uri.path.endsWith(`/${name}`)) ??
      assert.fail(`${name} is not shown.`),
  );
}

/** Opens a file as a user does. One that is opened through the API outlives its tab by minutes. */
export async function openInTab(uri: vscode.Uri) {
  await vscode.commands.executeCommand('vscode.open', uri, { preview: false });
  return vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri), { preview: false });
}

let lastUntitled = 100;

/** Under a new name, since the editor would prefer the backup of one that it has just closed to the given text. */
export async function openUntitled(
  content: string,
  language = 'plaintext',
  uri = vscode.Uri.parse(`untitled:Untitled-${++lastUntitled}`),
) {
  const document = await vscode.workspace.openTextDocument(uri);
  await vscode.languages.setTextDocumentLanguage(document, language);
  const editor = await vscode.window.showTextDocument(document);
  await editor.edit((edit) => {
    edit.replace(new vscode.Range(0, 0, document.lineCount, 0), content);
    edit.setEndOfLine(vscode.EndOfLine[content.includes('\r') ? 'CRLF' : 'LF']);
  });
  return document;
}

export function insert(document: vscode.TextDocument, offset: number, text: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.insert(document.uri, document.positionAt(offset), text);
  return vscode.workspace.applyEdit(edit);
}

export function setPenalty(value: unknown) {
  return vscode.workspace.getConfiguration('seams').update('penalty', value);
}

export async function closeEditors() {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0))
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  // Until then, the next untitled document would be the same one with new text.
  await eventually(() => assert.ok(!vscode.workspace.textDocuments.some(({ isUntitled }) => isUntitled)));
}
