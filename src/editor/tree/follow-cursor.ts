import * as vscode from 'vscode';
import type { CurrentEditor } from '../documents/current-editor.js';
import { revealUnlessHidden, type OutlineTree, type Row } from './outline-tree.js';

const CURSOR_REST_MS = 80;

/** Selects the row of the section at the cursor, while the view is open. */
export function followCursor(
  view: vscode.TreeView<Row>,
  tree: OutlineTree,
  current: CurrentEditor,
): vscode.Disposable {
  const follow = (): void => {
    const { editor } = current;
    if (!editor || !view.visible || tree.isUnread) return;
    const cursor = editor.document.offsetAt(editor.selection.active);
    const path = tree.pathTo(cursor);
    const starting = path.filter((row) => row.outline.locate(row.start) === cursor);
    const selected = view.selection.at(0);
    // Several levels can start at the cursor: keep the one that was clicked, or else take the outermost.
    const row = starting.find(({ id }) => id === selected?.id) ?? starting.at(0) ?? path.at(-1);
    if (row && row !== selected) void revealUnlessHidden(view, row);
  };
  let timer: NodeJS.Timeout | undefined;
  const followSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(follow, CURSOR_REST_MS);
  };
  return vscode.Disposable.from(
    current.onDidChange(followSoon),
    tree.onDidRead(followSoon),
    view.onDidChangeVisibility(followSoon),
    vscode.window.onDidChangeTextEditorSelection(
      ({ textEditor }) => textEditor === current.editor && followSoon(),
    ),
    new vscode.Disposable(() => clearTimeout(timer)),
  );
}
