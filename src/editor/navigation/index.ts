import * as vscode from 'vscode';
import { registerCommands, type EditorCommand } from '../commands.js';
import type { CurrentEditor } from '../documents/current-editor.js';
import type { ExtractedTexts } from '../documents/extracted-texts.js';
import type { JobRunner } from '../jobs/job-runner.js';
import type { Outline } from '../outlines/outline.js';
import type { Outlines } from '../outlines/outlines.js';
import type { Penalties } from '../outlines/penalties.js';
import { segmentWithProgress } from '../outlines/segment-document.js';
import { goToAdjacent } from './adjacent-section.js';
import { goToSection } from './go-to-section.js';
import { Granularity } from './granularity.js';
import { LanguageFeatures } from './language-features.js';
import { registerSectionText } from './section-text.js';
import { segmentOnOpen } from './segment-on-open.js';
import { showCurrentSection } from './status-bar.js';

interface Services {
  readonly current: CurrentEditor;
  readonly texts: ExtractedTexts;
  readonly outlines: Outlines;
  readonly penalties: Penalties;
  readonly worker: JobRunner;
}

export function registerNavigation(
  { current, texts, outlines, penalties, worker }: Services,
  onError: (error: unknown) => void,
): vscode.Disposable {
  const granularity = new Granularity(worker, penalties);

  /** Segments the document first, if need be. */
  const withOutline =
    (command: (editor: vscode.TextEditor, outline: Outline) => void | Promise<void>): EditorCommand =>
    async (given) => {
      const document = await texts.textOf(given.document);
      const editor = document === given.document ? given : await vscode.window.showTextDocument(document);
      const outline = outlines.stateOf(document)?.outline ?? (await segmentWithProgress(document, outlines));
      await command(editor, outline);
    };

  return vscode.Disposable.from(
    registerCommands(
      {
        'seams.goToSection': withOutline(goToSection),
        'seams.nextSection': withOutline((editor, outline) => goToAdjacent(editor, outline, 'next')),
        'seams.previousSection': withOutline((editor, outline) => goToAdjacent(editor, outline, 'previous')),
        'seams.finer': withOutline(({ document }) => granularity.step(document, 'finer')),
        'seams.coarser': withOutline(({ document }) => granularity.step(document, 'coarser')),
        'seams.resetGranularity': ({ document }) => penalties.set(document, undefined),
      },
      current,
      onError,
    ),
    registerSectionText(current),
    showCurrentSection(outlines, current),
    new LanguageFeatures(outlines, onError),
    segmentOnOpen(outlines, onError),
  );
}
