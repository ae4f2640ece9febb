import * as vscode from 'vscode';
import { isGarbled, looksGarbled } from './documents/files.js';
import { isSame, nameOf } from './documents/uris.js';
import type { Services } from './services.js';
import { inform } from './window/notifications.js';

/** `clicked` is what a menu passes: a row of a view, or a file. */
export type EditorCommand = (editor: vscode.TextEditor, clicked: unknown) => void | Promise<void>;

export interface Traits {
  /** If an export has the focus, the commands take that, not the document that it was made from. */
  readonly takesCopy?: boolean;
  /** They change something at the cursor, so the user must have seen where that is. */
  readonly needsCursor?: boolean;
  /** What to do when no document is open. */
  readonly withoutDocument?: () => void | Promise<void>;
}

/** Registers a command that is about no document, and reports its failures. */
export function registerCommand(
  id: string,
  run: (argument: unknown) => void | Promise<void>,
  onError: (error: unknown) => void,
): vscode.Disposable {
  return vscode.commands.registerCommand(id, async (argument: unknown) => {
    try {
      await run(argument);
    } catch (error) {
      onError(error);
    }
  });
}

/** Registers commands that are about a document. Each is handed an editor with that document's text. */
export function registerCommands(
  commands: Record<string, EditorCommand>,
  services: Services,
  traits?: Traits,
): vscode.Disposable {
  const registrations = Object.entries(commands).map(([id, command]) =>
    registerCommand(id, (clicked) => runOnDocument(command, clicked, services, traits), services.onError),
  );
  return vscode.Disposable.from(...registrations);
}

/** The one way in which a command finds its document. For a PDF or the like, that opens its text. */
export async function runOnDocument(
  command: EditorCommand,
  clicked: unknown,
  { current, texts }: Services,
  { takesCopy, needsCursor, withoutDocument = askForDocument }: Traits = {},
): Promise<void> {
  const file = current.fileFor(clicked, takesCopy);
  if (!file) return withoutDocument();
  const { editor } = current;
  if (editor && isSame(editor.document.uri, file) && texts.isReady(editor.document)) {
    // Any wait would let the cursor move on.
    if (!looksGarbled(editor.document) || !(await isGarbled(editor.document)))
      return command(editor, clicked);
    inform(
      `${nameOf(editor.document)} is not in UTF-8, so Seams shows it as read-only text. To edit it, reopen it with Change File Encoding.`,
    );
  }

  const document = await texts.documentFor(file);
  const visible = vscode.window.visibleTextEditors.find((each) => each.document === document);
  const shown = await vscode.window.showTextDocument(document, {
    viewColumn: visible?.viewColumn,
    preview: false,
  });
  if (needsCursor && !visible) return inform('Put the cursor in this text, and run the command again.');
  return command(shown, clicked);
}

export function askForDocument(): void {
  inform('Open a document first.');
}
