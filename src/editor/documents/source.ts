import * as vscode from 'vscode';
import { formatOfFile, formatOfLanguage, isTextFormat, type FormatName } from '../../core/formats/names.js';
import type { Original, Source } from '../../worker/messages.js';
import { optionsOf } from './settings.js';

/**
 * The editor guesses these languages for pasted prose, keeps its guess when that is saved, and does not say
 * that it guessed. So unless the file's name agrees, the text must have some of the language's markup.
 */
const markupOfGuessed: Partial<Record<FormatName, RegExp>> = {
  latex: /\\[a-z]+\*?[{[]/i,
  html: /<\/[a-z][a-z\d]*>|<(?:!doctype|html|body|p|br)\b/i,
  markdown: /^ {0,3}(?:#{1,6} |[-*+>] |```|~~~|===|---|\|)|\]\(|\*\*\w|`\w+`/m,
};

export interface ExtractedFile {
  readonly uri: vscode.Uri;
  readonly format: FormatName;
  readonly original: Original;
  readonly text: string;
}

/** The file behind each open read-only text, by the text's key. */
export const extractedFiles = new Map<string, ExtractedFile>();

/** The document as it is now, saved or not, with the settings for its folder and language. Throws on a bad one. */
export function sourceOf(document: vscode.TextDocument): Source {
  const key = keyOf(document);
  const file = extractedFiles.get(key);
  const options = optionsOf(
    scopeOf(document),
    file?.format ?? (isText(document) ? formatOf(document) : 'text'),
  );
  return { key, text: document.getText(), original: file?.original, options };
}

/** What a document's settings are looked up by. */
export function scopeOf(document: vscode.TextDocument): vscode.ConfigurationScope {
  return extractedFiles.get(keyOf(document))?.uri ?? document;
}

/** The editor calls every file plain text whose language it does not know, so the extension says more. */
export function formatOf(document: vscode.TextDocument): FormatName | undefined {
  const [byLanguage, byName] = [formatOfLanguage(document.languageId), formatOfFile(document.uri.path)];
  if (!byLanguage || byLanguage === 'text' || byLanguage === byName) return byName ?? byLanguage;
  const isWrongGuess = markupOfGuessed[byLanguage]?.test(document.getText()) === false;
  return isWrongGuess ? (byName ?? 'text') : byLanguage;
}

/** False for the source of a web page, whose offsets would refer to its extracted text. */
export function isText(document: vscode.TextDocument): boolean {
  return isTextFormat(formatOf(document) ?? 'text');
}

export function keyOf(document: Pick<vscode.TextDocument, 'uri'>): string {
  return document.uri.toString();
}

export function nameOf(document: Pick<vscode.TextDocument, 'uri'>): string {
  return document.uri.path.slice(document.uri.path.lastIndexOf('/') + 1);
}
