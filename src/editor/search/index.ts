import * as vscode from 'vscode';
import { askForDocument, registerCommand } from '../commands.js';
import type { CurrentEditor } from '../documents/current-editor.js';
import type { ExtractedTexts } from '../documents/extracted-texts.js';
import { fileInActiveTab, isFolder } from '../documents/files.js';
import { nameOf } from '../documents/source.js';
import type { JobRunner } from '../jobs/job-runner.js';
import { inform } from '../notifications.js';
import type { Row } from '../tree/outline-tree.js';
import { searchIn } from './search-pick.js';
import { findSimilarSections } from './similar-sections.js';

export interface Services {
  readonly current: CurrentEditor;
  readonly texts: ExtractedTexts;
  readonly worker: JobRunner;
  readonly onError: (error: unknown) => void;
}

export function registerSearch(services: Services): vscode.Disposable {
  const { current, texts, onError } = services;

  async function searchWorkspace(): Promise<void> {
    const places = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
    if (places.length === 0) return inform('Open a folder first.');
    await searchIn({ name: vscode.workspace.name ?? 'workspace', places, isFolder: true }, services);
  }

  /** The explorer passes a file or a folder. With no document open, the workspace is searched. */
  async function search(clicked: unknown): Promise<void> {
    const uri = clicked instanceof vscode.Uri ? clicked : (current.editor?.document.uri ?? fileInActiveTab());
    if (!uri) return vscode.workspace.workspaceFolders?.length ? searchWorkspace() : askForDocument();
    if (await isFolder(uri))
      return searchIn({ name: nameOf({ uri }), places: [uri], isFolder: true }, services);
    const document = await texts.show(uri, current);
    await searchIn({ name: nameOf({ uri }), places: [document.uri], isFolder: false }, services);
  }

  return vscode.Disposable.from(
    registerCommand('seams.searchByMeaning', search, onError),
    registerCommand('seams.searchWorkspace', searchWorkspace, onError),
    registerCommand('seams.findSimilarSections', (row: Row) => findSimilarSections(row, services), onError),
  );
}
