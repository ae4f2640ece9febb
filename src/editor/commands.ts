import * as vscode from 'vscode';
import { inform } from './notifications.js';
import type { Services } from './services.js';

/** `clicked` is what a menu passes: a row of a view, or a file. */
export type EditorCommand = (editor: vscode.TextEditor, clicked: unknown) => void | Promise<void>;

/** Registers a command, and reports its failures. */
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

/** Registers commands that act on the current editor. */
export function registerCommands(
  commands: Record<string, EditorCommand>,
  { current, onError }: Services,
): vscode.Disposable {
  const registrations = Object.entries(commands).map(([id, command]) =>
    registerCommand(
      id,
      (clicked) => (current.editor ? command(current.editor, clicked) : askForDocument()),
      onError,
    ),
  );
  return vscode.Disposable.from(...registrations);
}

export function askForDocument(): void {
  inform('Open a text or Markdown document first. It must be under 50 MB.');
}
