import * as vscode from 'vscode';
import { exportFormats, exportNames, type ExportName } from '../../core/export/exports.js';
import type { JobRunner } from '../job-runner.js';
import { inform } from '../notifications.js';
import { withProgress } from '../progress.js';
import { extractedFiles, keyOf, nameOf, sourceOf } from '../source.js';

export async function pickExport(): Promise<ExportName | undefined> {
  const items = exportNames.map((name) => {
    const { label, description } = exportFormats[name];
    return { name, label, description };
  });
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Export as', matchOnDescription: true }))
    ?.name;
}

/** Opens the copy untitled, so that the user decides whether and where it is saved. */
export async function exportCopy(
  document: vscode.TextDocument,
  name: ExportName,
  worker: JobRunner,
): Promise<void> {
  const file = nameOf(extractedFiles.get(keyOf(document)) ?? document);
  const { content, warnings } = await withProgress(`Exporting ${file}`, (controls) =>
    worker.run('export', { ...sourceOf(document), exportAs: { name, file } }, controls),
  );
  if (content === '') {
    inform('This document has nothing to export. Add some text, or open another one.');
    return;
  }
  const copy = await vscode.workspace.openTextDocument({ content, language: exportFormats[name].language });
  await vscode.window.showTextDocument(copy, vscode.ViewColumn.Beside);
  for (const warning of warnings) inform(warning);
}
