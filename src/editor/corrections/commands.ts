import * as vscode from 'vscode';
import { applyChange } from '../../core/corrections/change.js';
import type { CorrectionRequest } from '../../core/corrections/correct.js';
import type { Span } from '../../core/document.js';
import { SeamsError } from '../../core/errors.js';
import type { OutlineNode } from '../../core/segmentation/segmentation.js';
import type { Source } from '../../worker/messages.js';
import { askForDocument } from '../commands.js';
import type { CurrentEditor } from '../documents/current-editor.js';
import { isText, keyOf, nameOf, sourceOf } from '../documents/source.js';
import type { JobRunner } from '../jobs/job-runner.js';
import { withProgress } from '../jobs/progress.js';
import { inform, literal } from '../notifications.js';
import { originOf, type Outline } from '../outlines/outline.js';
import type { Outlines } from '../outlines/outlines.js';
import { segmentDocument } from '../outlines/segment-document.js';
import type { Row } from '../tree/outline-tree.js';
import type { History } from './history.js';
import { ownerOf, type CorrectionStore } from './store.js';
import type { Entry } from './view.js';

export interface Services {
  readonly current: CurrentEditor;
  readonly outlines: Outlines;
  readonly worker: JobRunner;
  readonly store: CorrectionStore;
}

/** The text and the places as they were when the user chose a command. Anchors hold whatever is typed after. */
interface Target {
  readonly source: Source;
  readonly cursor: number;
  readonly spanOf: (span: Span, outline: Outline) => Span;
}

export function registerCorrectionCommands(
  { current, outlines, worker, store }: Services,
  history: History,
  onError: (error: unknown) => void,
): vscode.Disposable {
  const change = async (
    document: vscode.TextDocument,
    work: (owner: vscode.Uri) => Promise<void>,
  ): Promise<void> => {
    const owner = ownerOf(keyOf(document));
    const known = store.reasonHeld(owner);
    await work(owner);
    const reason = store.reasonHeld(owner);
    if (reason !== undefined && reason !== known) inform(heldNotice(reason));
    const state = outlines.stateOf(document);
    if (!state || (state.isOnDemand && state.outline?.isStale)) await segmentDocument(document, outlines);
  };

  const request = (
    document: vscode.TextDocument,
    source: Source,
    request: CorrectionRequest,
  ): Promise<void> =>
    change(document, (owner) =>
      history.update(owner, (corrections) =>
        withProgress(`Correcting ${nameOf(document)}`, (controls) =>
          worker.run(
            'correct',
            { ...source, options: { ...source.options, corrections }, request },
            controls,
          ),
        ),
      ),
    );

  const atCursor =
    (action: 'split' | 'move' | 'merge') =>
    (editor: vscode.TextEditor, clicked: unknown): Promise<void> => {
      const { source, cursor, spanOf } = targetOf(editor);
      const row = rowOf(clicked, editor);
      return request(editor.document, source, { action, cursor, row: row && spanOf(row, row.outline) });
    };

  const commands: Record<string, (editor: vscode.TextEditor, clicked: unknown) => Promise<void>> = {
    'seams.splitHere': atCursor('split'),
    'seams.moveBoundaryHere': atCursor('move'),
    'seams.mergeWithPrevious': atCursor('merge'),
    'seams.renameSection': async (editor, clicked) => {
      const { document } = editor;
      if (!outlines.stateOf(document)?.outline) await segmentDocument(document, outlines);
      const row = rowOf(clicked, editor);
      const outline = row?.outline ?? outlines.stateOf(document)?.outline;
      const node = row?.node ?? (outline && nodeAtCursor(outline, editor));
      if (!outline || !node) throw new SeamsError('input', 'There is no section to rename.');
      const { source, spanOf } = targetOf(editor);
      const span = spanOf(node, outline);
      const title = await vscode.window.showInputBox({
        title: 'Rename Section',
        value: node.title,
        prompt: 'Leave it empty for the automatic title. Your text is not changed.',
      });
      if (title !== undefined) await request(document, source, { action: 'rename', title, row: span });
    },
    'seams.undoCorrection': ({ document }) => change(document, (owner) => history.step(owner, 'undo')),
    'seams.redoCorrection': ({ document }) => change(document, (owner) => history.step(owner, 'redo')),
    'seams.removeCorrection': async (_, clicked) => {
      const { document, report } = clicked as Entry;
      const removal = { from: [report.correction], to: [] };
      await change(document, (owner) => history.update(owner, (all) => applyChange(all, removal)));
    },
    'seams.resetCorrections': ({ document }) =>
      change(document, async (owner) => {
        const from = await store.read(owner);
        if (from.length === 0) return inform(`${nameOf(document)} has no corrections.`);
        const question = literal(`Remove all corrections of ${nameOf(document)}?`);
        const detail = 'Undo Correction brings them back, until this window is closed.';
        if (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Reset'))
          await history.update(owner, (all) => applyChange(all, { from, to: [] }));
      }),
  };

  const registrations = Object.entries(commands).map(([id, command]) =>
    vscode.commands.registerCommand(id, async (clicked: unknown) => {
      try {
        if (!current.editor) return askForDocument();
        if (!isText(current.editor.document))
          return inform('Segment this page first, and correct its extracted text.');
        await command(current.editor, clicked);
      } catch (error) {
        if (error instanceof SeamsError && error.kind === 'input')
          void vscode.window.showWarningMessage(literal(error.message));
        else onError(error);
      }
    }),
  );
  return vscode.Disposable.from(...registrations);
}

export function heldNotice(reason: string): string {
  return `${reason}, so its corrections are kept in this workspace’s state, where the command line does not see them.`;
}

function targetOf({ document, selection }: vscode.TextEditor): Target {
  const source = sourceOf(document);
  const origin = originOf(source.text);
  return {
    source,
    cursor: document.offsetAt(cursorOf(document, selection)) - origin,
    spanOf: ({ start, end }, outline) => ({
      start: outline.locate(start) - origin,
      end: outline.locate(end) - origin,
    }),
  };
}

/** A blank line counts for the text below it, whose section's title is drawn there. */
function cursorOf(document: vscode.TextDocument, { start }: vscode.Selection): vscode.Position {
  for (let line = start.line; line < document.lineCount; line++) {
    const { isEmptyOrWhitespace, firstNonWhitespaceCharacterIndex } = document.lineAt(line);
    if (isEmptyOrWhitespace) continue;
    return line === start.line ? start : new vscode.Position(line, firstNonWhitespaceCharacterIndex);
  }
  return start;
}

/** The editor's own context menu passes a Uri. */
function rowOf(clicked: unknown, editor: vscode.TextEditor): Row | undefined {
  if (!(clicked instanceof Object && 'node' in clicked)) return undefined;
  const row = clicked as Row;
  if (row.document !== editor.document) throw new SeamsError('input', 'That section is in another document.');
  return row;
}

/** The heading on the cursor's line, or else the segment that holds the cursor. */
function nodeAtCursor(outline: Outline, { document, selection }: vscode.TextEditor): OutlineNode | undefined {
  const position = cursorOf(document, selection);
  const cursor = document.offsetAt(position);
  const segment = outline.segments.at(Math.max(0, outline.indexAt(outline.segments, cursor)));
  for (let nodes = outline.nodes; nodes.length > 0;) {
    const node = nodes[Math.max(0, outline.indexAt(nodes, cursor))];
    const onItsLine = document.positionAt(outline.locate(node.start)).line === position.line;
    if (
      node.origin === 'heading' &&
      (onItsLine || (node.children[0]?.headingOnly && node.start === segment?.start))
    )
      return node;
    if (node.start === segment?.start && node.end === segment.end) return node;
    nodes = node.children;
  }
  return undefined;
}
