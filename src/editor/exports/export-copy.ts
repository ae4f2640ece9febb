import * as vscode from 'vscode';
import type { ExportName } from '../../core/export/exports.js';
import { extractedFiles, keyOf, nameOf, sourceOf } from '../documents/source.js';
import type { JobRunner } from '../jobs/job-runner.js';
import { withProgress } from '../jobs/progress.js';
import { inform } from '../notifications.js';

export async function pickAndExport(document: vscode.TextDocument, worker: JobRunner): Promise<void> {
  const choices = await withProgress(`Segmenting ${nameOf(document)}`, (controls) =>
    worker.run('exportChoices', sourceOf(document), controls),
  );
  const chosen = await vscode.window.showQuickPick(choices, {
    placeHolder: 'Export as',
    matchOnDescription: true,
  });
  if (chosen) await exportCopy(document, chosen.name, worker);
}

/** Opens the copy untitled, so that the user decides whether and where it is saved. */
export async function exportCopy(
  document: vscode.TextDocument,
  name: ExportName,
  worker: JobRunner,
): Promise<void> {
  const file = nameOf(extractedFiles.get(keyOf(document)) ?? document);
  const { content, language, warnings } = await withProgress(`Exporting ${file}`, (controls) =>
    worker.run('export', { ...sourceOf(document), exportAs: { name, file } }, controls),
  );
  if (content === '') {
    inform('This document has nothing to export. Add some text, or open another one.');
    return;
  }
  const copy = await vscode.workspace.openTextDocument({ content, language });
  await vscode.window.showTextDocument(copy, vscode.ViewColumn.Beside);
  for (const warning of warnings) inform(warning);
}
