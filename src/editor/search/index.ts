import * as vscode from 'vscode';
import { askForDocument, registerCommand, registerCommands } from '../commands.js';
import { isFolder } from '../documents/files.js';
import { nameOf } from '../documents/source.js';
import { inform } from '../notifications.js';
import type { Services } from '../services.js';
import { onSection } from '../tree/chosen-section.js';
import { searchIn } from './search-pick.js';
import { findSimilarSections } from './similar-sections.js';

export function registerSearch(services: Services): vscode.Disposable {
  const { current, texts, outlines, onError } = services;

  async function searchWorkspace(): Promise<void> {
    const places = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
    if (places.length === 0) return inform('Open a folder first.');
    await searchIn({ name: vscode.workspace.name ?? 'workspace', places, isFolder: true }, services);
  }

  /** The explorer passes a file or a folder. With no document open, the workspace is searched. */
  async function search(clicked: unknown): Promise<void> {
    const uri = current.fileFor(clicked);
    if (!uri) return vscode.workspace.workspaceFolders?.length ? searchWorkspace() : askForDocument();
    if (await isFolder(uri))
      return searchIn({ name: nameOf({ uri }), places: [uri], isFolder: true }, services);
    const document = await texts.show(uri, current);
    await searchIn({ name: nameOf({ uri }), places: [document.uri], isFolder: false }, services);
  }

  return vscode.Disposable.from(
    registerCommand('seams.searchByMeaning', search, onError),
    registerCommand('seams.searchWorkspace', searchWorkspace, onError),
    registerCommands(
      {
        'seams.findSimilarSections': onSection((section) => findSimilarSections(section, services), outlines),
      },
      services,
    ),
  );
}
