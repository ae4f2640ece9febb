import * as vscode from 'vscode';
import type { CurrentEditor } from './documents/current-editor.js';
import { inform } from './notifications.js';

export type EditorCommand = (editor: vscode.TextEditor) => void | Promise<void>;

/** Registers a command, and reports its failures. */
export function registerCommand<Argument>(
  id: string,
  run: (argument: Argument) => void | Promise<void>,
  onError: (error: unknown) => void,
): vscode.Disposable {
  return vscode.commands.registerCommand(id, async (argument: Argument) => {
    try {
      await run(argument);
    } catch (error) {
      onError(error);
    }
  });
}

/** Registers commands that act on the current editor. */
export function registerCommands(
  commands: Record<string, EditorCommand>,
  current: CurrentEditor,
  onError: (error: unknown) => void,
): vscode.Disposable {
  const registrations = Object.entries(commands).map(([id, command]) =>
    registerCommand(id, () => (current.editor ? command(current.editor) : askForDocument()), onError),
  );
  return vscode.Disposable.from(...registrations);
}

export function askForDocument(): void {
  inform('Open a text or Markdown document first. It must be under 50 MB.');
}
