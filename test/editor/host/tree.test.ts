import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { OutlineTree, revealUnlessHidden } from '../../../src/editor/tree/outline-tree.js';
import { eventually } from '../harness/eventually.js';
import { activateSeams, closeEditors, inWorkspace, openInTab } from '../harness/in-host.js';

const { executeCommand } = vscode.commands;

describe('revealing a row', () => {
  const tree = new OutlineTree();
  let view;
  let shown;

  before(async () => {
    const api = await activateSeams();
    const { document } = await openInTab(inWorkspace('sample.txt'));
    await executeCommand('seams.segmentDocument');
    shown = { document, outline: api.stateOf(document)!.outline };
    await closeEditors();
    // A view must be in a manifest, so the test borrows one that no other host test looks at.
    view = vscode.window.createTreeView('seams.corrections', { treeDataProvider: tree });
    tree.show(shown);
    await executeCommand('setContext', 'seams.corrected', true);
    await executeCommand('seams.corrections.focus');
    await eventually(() => assert.ok(view.visible));
  });

  after(async () => {
    await executeCommand('setContext', 'seams.corrected', false);
    view.dispose();
  });

  it('selects it', async () => {
    // A new view may still be loading its rows.
    await eventually(async () => {
      await revealUnlessHidden(view, tree.getChildren()[1]);
      assert.equal(view.selection[0]?.id, tree.getChildren()[1].id);
    });
  });

  it('does not bring back a view that was left during a refresh', async () => {
    // Changes in quick succession keep the editor's refresh waiting.
    const changes = setInterval(() => tree.show(shown), 10);
    tree.show(shown);
    tree.show(shown);
    await executeCommand('seams.corrections.focus');
    const revealed = revealUnlessHidden(view, tree.getChildren()[2]);
    await executeCommand('workbench.view.explorer');
    await eventually(() => assert.ok(!view.visible)).finally(() => clearInterval(changes));
    await revealed;
    await executeCommand('setContext', 'seams.corrected', true);
    assert.equal(view.visible, false);
  });
});
