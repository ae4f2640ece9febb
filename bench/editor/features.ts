import * as vscode from 'vscode';
import { closeEditors, inWorkspace } from '../../test/editor/harness/in-host.js';
import { time } from './clock.js';

/** Segment Document on a file of the workspace, and then perhaps another command, which alone is timed. */
export interface Case {
  readonly task: string;
  readonly file: string;
  readonly settings: Readonly<Record<string, unknown>>;
  readonly then?: string;
}

export async function timeCases(cases: readonly Case[]): Promise<void> {
  const configuration = vscode.workspace.getConfiguration('seams');
  for (const { task, file, settings, then } of cases) {
    await closeEditors();
    for (const [name, value] of Object.entries(settings)) await configuration.update(name, value);
    await time(task, undefined, async (restart) => {
      await vscode.commands.executeCommand('seams.segmentDocument', inWorkspace(file));
      if (!then) return;
      restart();
      await vscode.commands.executeCommand(then);
    });
    await vscode.commands.executeCommand('seams.clearSegments');
    for (const name of Object.keys(settings)) await configuration.update(name, undefined);
  }
}
