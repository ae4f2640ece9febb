import type * as vscode from 'vscode';
import { adviceOn } from './advice.js';
import { inform } from './notifications.js';
import { showOutlineView } from './outline-view.js';
import type { Outlines } from './outlines.js';
import { withProgress } from './progress.js';
import { reportSkipped } from './skipped.js';
import { nameOf } from './source.js';

export async function segmentDocument(document: vscode.TextDocument, outlines: Outlines): Promise<void> {
  const [outline] = await Promise.all([
    withProgress(`Segmenting ${nameOf(document)}`, (controls) => outlines.segment(document, controls)),
    showOutlineView(),
  ]);
  reportSkipped(document, outline.warnings);
  const advice = adviceOn(outline);
  if (advice) inform(advice.message, ...advice.actions);
}
