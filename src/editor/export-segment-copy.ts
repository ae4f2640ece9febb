import * as vscode from 'vscode';
import type { JobRunner } from './job-runner.js';
import { inform } from './notifications.js';
import { withProgress } from './progress.js';
import { nameOf, sourceOf } from './source.js';

/** Opens the copy untitled, so that the user decides whether and where it is saved. */
export async function exportSegmentCopy(document: vscode.TextDocument, worker: JobRunner): Promise<void> {
  const content = await withProgress(`Exporting ${nameOf(document)}`, (controls) =>
    worker.run('segmentCopy', sourceOf(document), controls),
  );
  if (content === '') {
    inform('This document has nothing to export. Add some text, or open another one.');
    return;
  }
  const copy = await vscode.workspace.openTextDocument({ content, language: 'plaintext' });
  await vscode.window.showTextDocument(copy, vscode.ViewColumn.Beside);
}
