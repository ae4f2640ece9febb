import * as vscode from 'vscode';
import { askForDocument, registerCommand } from '../commands.js';
import type { CurrentEditor } from '../documents/current-editor.js';
import type { ExtractedTexts } from '../documents/extracted-texts.js';
import { fileInActiveTab } from '../documents/files.js';
import { nameOf } from '../documents/source.js';
import { withProgress } from '../jobs/progress.js';
import { inform } from '../notifications.js';
import { showOutlineView } from '../tree/outline-view.js';
import { adviceOn } from './advice.js';
import type { Outline } from './outline.js';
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
  return registerCommand(
    'seams.segmentDocument',
    async (clicked: unknown) => {
      const file =
        clicked instanceof vscode.Uri ? clicked : (current.editor?.document.uri ?? fileInActiveTab());
      if (!file) return askForDocument();
      const document = await texts.show(file, current);
      await segmentDocument(document, outlines);
    },
    onError,
  );
}

export async function segmentDocument(document: vscode.TextDocument, outlines: Outlines): Promise<void> {
  const [outline] = await Promise.all([segmentWithProgress(document, outlines), showOutlineView()]);
  reportSkipped(document, outline.warnings);
  const advice = adviceOn(outline);
  if (advice) inform(advice.message, ...advice.actions);
}

export function segmentWithProgress(document: vscode.TextDocument, outlines: Outlines): Promise<Outline> {
  return withProgress(`Segmenting ${nameOf(document)}`, (controls) => outlines.segment(document, controls));
}
