import assert from 'node:assert/strict';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { CurrentEditor } from '../../../src/editor/documents/current-editor.js';
import { CursorLink } from '../../../src/editor/tree/cursor-link.js';
import { OutlineTree, revealIf } from '../../../src/editor/tree/outline-tree.js';
import { eventually } from '../harness/eventually.js';
import { activateSeams, closeEditors, inWorkspace, openInTab } from '../harness/in-host.js';

const { executeCommand } = vscode.commands;

describe('a row of the outline', () => {
  const tree = new OutlineTree();
  let view;
  let shown;

  before(async () => {
    const api = await activateSeams();
    const { document } = await openInTab(inWorkspace('sample.txt'));
    await executeCommand('seams.segmentDocument');
    shown = { document, outline: api.stateOf(document)!.outline };
    await executeCommand('seams.clearSegments');
    // A view must be in a manifest, so the test borrows one that no other host test looks at.
    view = vscode.window.createTreeView('seams.corrections', { treeDataProvider: tree });
    tree.show(shown);
    await executeCommand('setContext', 'seams.corrected', true);
    await executeCommand('seams.corrections.focus');
    await eventually(() => assert.ok(view.visible && !tree.isUnread, 'The view has no rows.'));
  });

  after(async () => {
    await executeCommand('setContext', 'seams.corrected', false);
    view.dispose();
    await closeEditors();
  });

  it('is selected when it is revealed', async () => {
    await revealIf(view, tree.getChildren()[1], () => true);
    await eventually(() => assert.equal(view.selection[0]?.id, tree.getChildren()[1].id));
  });

  it('keeps its id, and so its folding, when a row above it comes or goes', () => {
    const other = new OutlineTree();
    const { outline, document } = shown;
    other.show(shown);
    const ids = other.getChildren().map(({ id }) => id);
    other.show({ document, outline: { nodes: outline.nodes.slice(1), locate: (at) => outline.locate(at) } });
    assert.deepEqual(
      other.getChildren().map(({ id }) => id),
      ids.slice(1),
    );
  });

  it('takes the cursor when it is clicked during a refresh', async () => {
    const current = new CurrentEditor();
    const link = new CursorLink(view, tree, current);
    const row = tree.getChildren()[1];
    assert.equal(tree.getTreeItem(row).command?.arguments, undefined);
    // The view as the host sees it from the start of a refresh until the rows have been read again.
    const selection = mock.getter(view, 'selection', () => []);
    link.goToSelected();
    selection.mock.restore();
    tree.show(shown);
    await eventually(() => assert.equal(current.editor!.selection.active.line + 1, row.node.line)).finally(
      () => vscode.Disposable.from(link, current).dispose(),
    );
  });

  it('does not bring back a view that was left during a refresh', async () => {
    // Changes in quick succession keep the editor's refresh waiting.
    const changes = setInterval(() => tree.show(shown), 10);
    tree.show(shown);
    tree.show(shown);
    await executeCommand('seams.corrections.focus');
    const revealed = revealIf(view, tree.getChildren()[2], () => true);
    await executeCommand('workbench.view.explorer');
    await eventually(() => assert.ok(!view.visible)).finally(() => clearInterval(changes));
    await revealed;
    await executeCommand('setContext', 'seams.corrected', true);
    assert.equal(view.visible, false);
  });
});
