import * as vscode from 'vscode';
import { formatOfFile, formatOfLanguage } from '../core/formats/names.js';
import { resolveOptions, type Options } from '../core/options.js';
import type { Source } from '../worker/messages.js';

const settingNames: readonly (keyof Options)[] = ['penalty', 'unit', 'cutAt', 'useHeadings'];

/** The document as it is now, saved or not, with the settings for its folder and language. Throws on a bad one. */
export function sourceOf(document: vscode.TextDocument): Source {
  const configuration = vscode.workspace.getConfiguration('seams', document);
  const settings = Object.fromEntries(settingNames.map((name) => [name, configuration.get<unknown>(name)]));
  const inputFormat = formatOfLanguage(document.languageId) ?? formatOfFile(document.uri.path);
  const options = resolveOptions({ ...settings, inputFormat }, (name) => `seams.${name}`);
  return { key: keyOf(document), text: document.getText(), options };
}

export function keyOf(document: vscode.TextDocument): string {
  return document.uri.toString();
}

export function nameOf(document: vscode.TextDocument): string {
  return document.uri.path.slice(document.uri.path.lastIndexOf('/') + 1);
}
