import * as vscode from 'vscode';
import { askForDocument } from '../commands.js';
import type { CurrentEditor } from '../documents/current-editor.js';
import type { ExtractedTexts } from '../documents/extracted-texts.js';
import { fileInActiveTab } from '../documents/files.js';
import { nameOf } from '../documents/source.js';
import { withProgress } from '../jobs/progress.js';
import { inform } from '../notifications.js';
import { showOutlineView } from '../tree/outline-view.js';
import { adviceOn } from './advice.js';
import type { Outlines } from './outlines.js';
import { reportSkipped } from './skipped.js';

interface Services {
  readonly current: CurrentEditor;
  readonly texts: ExtractedTexts;
  readonly outlines: Outlines;
}

/** A context menu passes its file. Otherwise the command takes the current editor, or the file in the active tab. */
export function registerSegmentDocument(
  { current, texts, outlines }: Services,
  onError: (error: unknown) => void,
): vscode.Disposable {
  return vscode.commands.registerCommand('seams.segmentDocument', async (clicked: unknown) => {
    try {
      const file =
        clicked instanceof vscode.Uri ? clicked : (current.editor?.document.uri ?? fileInActiveTab());
      if (!file) return askForDocument();
      const document = await texts.documentFor(file);
      if (document !== current.editor?.document)
        await vscode.window.showTextDocument(document, { preview: false });
      await segmentDocument(document, outlines);
    } catch (error) {
      onError(error);
    }
  });
}

export async function segmentDocument(document: vscode.TextDocument, outlines: Outlines): Promise<void> {
  const [outline] = await Promise.all([
    withProgress(`Segmenting ${nameOf(document)}`, (controls) => outlines.segment(document, controls)),
    showOutlineView(),
  ]);
  reportSkipped(document, outline.warnings);
  const advice = adviceOn(outline);
  if (advice) inform(advice.message, ...advice.actions);
}
