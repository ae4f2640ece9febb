import * as vscode from 'vscode';
import { askForDocument, registerCommand, registerCommands } from '../commands.js';
import { nameOf } from '../documents/source.js';
import { withProgress } from '../jobs/progress.js';
import { inform } from '../notifications.js';
import type { Services } from '../services.js';
import { showOutlineView } from '../tree/outline-view.js';
import { adviceOn } from './advice.js';
import type { Outline } from './outline.js';
import type { Outlines } from './outlines.js';
import { reportSkipped } from './skipped.js';

export function registerSegmenting(services: Services): vscode.Disposable {
  const { current, texts, outlines, onError } = services;
  const segmentFile = async (clicked: unknown): Promise<void> => {
    const file = current.fileFor(clicked);
    if (!file) return askForDocument();
    await segmentDocument(await texts.show(file, current), outlines);
  };
  return vscode.Disposable.from(
    registerCommand('seams.segmentDocument', segmentFile, onError),
    registerCommands(
      {
        'seams.refreshOutline': ({ document }) => segmentDocument(document, outlines),
        'seams.clearSegments': ({ document }) => outlines.clear(document),
      },
      services,
    ),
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
