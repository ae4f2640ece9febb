import { isUtf8 } from 'node:buffer';
import * as vscode from 'vscode';
import { formatOfBytes } from '../../core/formats/format-of-bytes.js';
import { checkBytes } from '../../core/limits.js';
import { formatOfFile, isBinaryFormat, NOT_DOCUMENTS, type FormatName } from '../../core/formats/names.js';
import type { Source } from '../../worker/messages.js';
import { tabsOf } from '../window/tabs.js';
import { formatOf, isText } from './formats.js';
import { optionsOf } from './settings.js';
import { sourceOf } from './source.js';
import { isSame, keyOf } from './uris.js';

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
  if (document && isText(document) && !(await isGarbled(document))) return sourceOf(document);
  const { format, content } = await read(uri);
  return { key: keyOf({ uri }), text: '', original: content, options: optionsOf(uri, format) };
}

/** One that the user can see or has changed. The editor also holds, for minutes, any that an extension has read. */
export function openDocument(file: vscode.Uri): vscode.TextDocument | undefined {
  const document = vscode.workspace.textDocuments.find(({ uri }) => isSame(uri, file));
  if (!document || document.isDirty || document.isUntitled || tabsOf(file).length > 0) return document;
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.document;
}

/** The editor takes a file for UTF-8 unless it is told otherwise, and then loses the accents of one that is not. */
export async function isGarbled(document: vscode.TextDocument): Promise<boolean> {
  return looksGarbled(document) && !isUtf8(await vscode.workspace.fs.readFile(document.uri));
}

export function looksGarbled(document: vscode.TextDocument): boolean {
  if (document.isDirty || document.isUntitled || !document.encoding.startsWith('utf8')) return false;
  const text = document.getText();
  return text.includes('\uFFFD') && text.match(/\uFFFD/g)!.length * 2 > text.match(/\P{ASCII}/gu)!.length;
}

/** Differs whenever what `read` gives may. */
export async function stampOf(file: vscode.Uri): Promise<string> {
  const document = openDocument(file);
  if (document?.isUntitled) return `version ${document.version}`;
  const { mtime, size } = await vscode.workspace.fs.stat(file);
  return `${mtime} ${size} ${document?.version} ${document?.encoding}`;
}

/** An open document is read as it is now, saved or not. */
export async function read(file: vscode.Uri): Promise<{ format: FormatName; content: string | Uint8Array }> {
  const document = openDocument(file);
  const format = document && (formatOf(document) ?? 'text');
  if (format && !isBinaryFormat(format) && !(await isGarbled(document)))
    return { format, content: document.getText() };
  // Mail is read from bytes.
  if ((format === 'mbox' || format === 'eml') && (document!.isDirty || document!.isUntitled))
    return { format, content: new TextEncoder().encode(document!.getText()) };
  checkBytes((await vscode.workspace.fs.stat(file)).size);
  const content = await vscode.workspace.fs.readFile(file);
  return { format: await formatOfBytes(file.path, content), content };
}
