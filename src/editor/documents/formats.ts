import type * as vscode from 'vscode';
import { SeamsError } from '../../core/errors.js';
import { layoutOfText } from '../../core/formats/format-of-bytes.js';
import { formatOfFile, formatOfLanguage, isTextFormat, type FormatName } from '../../core/formats/names.js';
import { captionFormatOf } from '../../core/formats/transcript/signatures.js';
import { unreadFormatOf } from '../../core/formats/unread.js';
import { TEXT_SCHEME } from './uris.js';

/**
 * The editor guesses these languages for pasted prose, keeps its guess when that is saved, and does not say
 * that it guessed. So unless the file's name agrees, the text must have some of the language's markup.
 */
const markupOfGuessed: Partial<Record<FormatName, RegExp>> = {
  latex: /\\[a-z]+\*?[{[]/i,
  html: /<\/[a-z][a-z\d]*>|<(?:!doctype|html|body|p|br)\b/i,
  markdown: /^ {0,3}(?:#{1,6} |[-*+>] |```|~~~|===|---|\|)|\]\(|\*\*\w|`\w+`/m,
};

/** Throws for JSON and the like, unless that holds a transcript or the user has made it plain text. */
export function refuseData(document: vscode.TextDocument): void {
  const unread = unreadFormatOf(document.uri.path);
  if (!unread?.isData || formatOfLanguage(document.languageId) || captionFormatOf(document.getText())) return;
  throw new SeamsError('input', `${unread.refusal.message} Here, change the language mode to Plain Text.`);
}

export function formatOf(document: vscode.TextDocument): FormatName | undefined {
  if (document.uri.scheme === TEXT_SCHEME) return 'text';
  const format = namedFormatOf(document);
  return format === 'text' ? layoutOfText(document.getText()) : format;
}

/** The editor calls every file plain text whose language it does not know, so the extension says more. */
function namedFormatOf(document: vscode.TextDocument): FormatName | undefined {
  const [byLanguage, byName] = [formatOfLanguage(document.languageId), formatOfFile(document.uri.path)];
  if (!byLanguage || byLanguage === 'text' || byLanguage === byName) return byName ?? byLanguage;
  const isWrongGuess = markupOfGuessed[byLanguage]?.test(document.getText()) === false;
  return isWrongGuess ? (byName ?? 'text') : byLanguage;
}

/** False for the source of a web page, whose offsets would refer to its extracted text. */
export function isText(document: vscode.TextDocument): boolean {
  return isTextFormat(formatOf(document) ?? 'text');
}

/** Whether the document is speech cut into timed cues, which is hard to read as it stands. */
export function isCaptions(document: vscode.TextDocument): boolean {
  return document.uri.scheme !== TEXT_SCHEME && captionFormatOf(document.getText()) !== undefined;
}
