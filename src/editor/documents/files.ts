import * as vscode from 'vscode';
import { checkBytes } from '../../core/formats/limits.js';
import { formatOfFile, isBinaryFormat, NOT_DOCUMENTS, type FormatName } from '../../core/formats/names.js';
import type { Source } from '../../worker/messages.js';
import { optionsOf } from './settings.js';
import { formatOf, isText, keyOf, sourceOf } from './source.js';

export async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return !openDocument(uri) && ((await vscode.workspace.fs.stat(uri)).type & vscode.FileType.Directory) !== 0;
}

export function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** The documents in a folder at any depth. Links are not followed: they may lead outside it, or in a circle. */
export async function* documentsIn(
  folder: vscode.Uri,
  onUnreadable: (folder: vscode.Uri, error: unknown) => void,
): AsyncGenerator<vscode.Uri> {
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, (error: unknown) => {
    onUnreadable(folder, error);
    return [];
  });
  for (const [name, type] of entries.sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))) {
    if (NOT_DOCUMENTS.test(name)) continue;
    const uri = vscode.Uri.joinPath(folder, name);
    if (type === vscode.FileType.Directory) yield* documentsIn(uri, onUnreadable);
    else if (type === vscode.FileType.File && formatOfFile(name)) yield uri;
  }
}

/** An open document as it is now, saved or not. Any other file is read without opening it. */
export async function sourceOfFile(uri: vscode.Uri): Promise<Source> {
  const document = openDocument(uri);
  if (document && isText(document)) return sourceOf(document);
  const format = formatOfUri(uri);
  // An open web page may be unsaved, so it is always read anew.
  const revision = document ? -performance.now() : (await vscode.workspace.fs.stat(uri)).mtime;
  const original = { revision, content: await contentOf(uri, format) };
  return { key: keyOf({ uri }), text: '', original, options: optionsOf(uri, format) };
}

function openDocument(file: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => keyOf(document) === keyOf({ uri: file }));
}

export function formatOfUri(file: vscode.Uri): FormatName {
  const document = openDocument(file);
  return (document ? formatOf(document) : formatOfFile(file.path)) ?? 'text';
}

/** An open page is read as it is now, saved or not. */
export async function contentOf(file: vscode.Uri, format: FormatName): Promise<string | Uint8Array> {
  const document = openDocument(file);
  if (document && !isBinaryFormat(format)) return document.getText();
  checkBytes((await vscode.workspace.fs.stat(file)).size);
  return vscode.workspace.fs.readFile(file);
}
