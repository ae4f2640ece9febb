import * as vscode from 'vscode';
import type { CurrentEditor } from './documents/current-editor.js';
import { inform } from './notifications.js';

export type EditorCommand = (editor: vscode.TextEditor) => void | Promise<void>;

/** Registers commands that act on the current editor, and reports their failures. */
export function registerCommands(
  commands: Record<string, EditorCommand>,
  current: CurrentEditor,
  onError: (error: unknown) => void,
): vscode.Disposable {
  const registrations = Object.entries(commands).map(([id, command]) =>
    vscode.commands.registerCommand(id, async () => {
      try {
        if (current.editor) await command(current.editor);
        else askForDocument();
      } catch (error) {
        onError(error);
      }
    }),
  );
  return vscode.Disposable.from(...registrations);
}

export function askForDocument(): void {
  inform('Open a text or Markdown document first. It must be under 50 MB.');
}
