import type * as vscode from 'vscode';
import { registerCommands } from '../commands.js';
import type { Services } from '../services.js';
import { exportCopy, pickAndExport } from './export-copy.js';
import { insertHeadings } from './insert-headings.js';

export function registerExports(services: Services): vscode.Disposable {
  return registerCommands(
    {
      'seams.export': (editor) => pickAndExport(editor, services),
      'seams.exportSegmentCopy': (editor) => exportCopy(editor, 'segment', services),
      'seams.insertHeadings': (editor) => insertHeadings(editor, services),
    },
    services,
  );
}
