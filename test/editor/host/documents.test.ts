import assert from 'node:assert/strict';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import { docx, paragraph } from '../../office-files.js';
import { threeTopics, topics } from '../../worker/topics.js';
import { eventually } from '../harness/eventually.js';
import {
  activateSeams,
  closeEditors,
  inWorkspace,
  insert,
  openInTab,
  rename,
  shown,
  write,
} from '../harness/in-host.js';

const { executeCommand } = vscode.commands;
const run = (command, ...args) => executeCommand(`seams.${command}`, ...args);
const report = docx(
  ...['First', 'Second'].flatMap((title, at) => [
    paragraph(title, 'berschrift1'),
    paragraph(topics[at].join(' ')),
  ]),
);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label));

describe('a document', () => {
  let api, messages;

  before(async () => (api = await activateSeams()));

  beforeEach(() => {
    messages = [];
    for (const kind of ['Information', 'Error'])
      mock.method(vscode.window, `show${kind}Message`, async (message) => void messages.push(message));
  });

  afterEach(async () => {
    mock.restoreAll();
    await closeEditors();
  });

  const countOf = (document) => api.stateOf(document)?.outline?.segments.length;
  const hasCount = (name, count) =>
    eventually(async () => assert.equal(countOf((await shown(name)).document), count));

  async function segmented(name) {
    const { document } = await openInTab(await write(name, threeTopics));
    await run('segmentDocument');
    return document;
  }

  describe('in a Word tab beside a text editor', () => {
    async function openBoth(name) {
      const { document } = await openInTab(await write(`${name}.txt`, threeTopics));
      await executeCommand('vscode.open', await write(`${name}.docx`, report), vscode.ViewColumn.Two);
      await eventually(() =>
        assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.label, `${name}.docx`),
      );
      return document;
    }

    for (const command of ['segmentDocument', 'showPlots', 'nextSection', 'coarser']) {
      it(`is what ${command} is about`, async () => {
        const other = await openBoth(command);
        await run(command);
        await hasCount(`${command}.docx.txt`, 2);
        assert.equal(api.stateOf(other), undefined);
      });
    }

    it('is what goToSection is about', async () => {
      await openBoth('pick');
      const created = mock.method(vscode.window, 'createQuickPick');
      const done = run('goToSection');
      const pick = await eventually(() => created.mock.calls[0].result);
      assert.deepEqual(
        pick.items.map(({ label }) => label),
        ['First', 'Second'],
      );
      pick.hide();
      await done;
    });

    it('is not corrected at a cursor that nobody has seen', async () => {
      await openBoth('unseen');
      await run('splitHere');
      await shown('unseen.docx.txt');
      assert.match(messages.join(), /^Put the cursor/);
    });
  });

  it('is outlined from a notebook that is open as one', async () => {
    const cells = ['First', 'Second'].map((title, at) => ({
      cell_type: 'markdown',
      metadata: {},
      source: `# ${title}\n\n${topics[at].join(' ')}`,
    }));
    const file = await write(
      'book.ipynb',
      JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 2 }),
    );
    await vscode.window.showNotebookDocument(await vscode.workspace.openNotebookDocument(file));
    await run('segmentDocument');
    await hasCount('book.ipynb.txt', 2);
  });

  it('is outlined from the source of a mail, which can still be opened', async () => {
    const file = await write(
      'note.eml',
      `From: Ada <ada@example.org>\nSubject: Bread\n\n${topics[0].join(' ')}\n`,
    );
    await openInTab(file);
    await run('segmentDocument');
    const { document } = await shown('note.eml.txt');
    assert.match(api.stateOf(document).outline.nodes[0].title, /Bread/);
    await closeEditors();
    await openInTab(file);
    await run('segmentDocument');
    await eventually(() => assert.deepEqual(tabs(), ['note.eml', 'note.eml.txt']));
  });

  it('is outlined with the unsaved messages of a mailbox', async () => {
    const message = (subject) =>
      `From ada@example.org Mon Jan  4 10:00:00 2027\nSubject: ${subject}\n\nHello.\n\n`;
    const { document } = await openInTab(await write('box.txt', message('Bread')));
    await insert(document, document.getText().length, message('Stars'));
    await run('segmentDocument');
    const { nodes } = api.stateOf((await shown('box.txt.txt')).document).outline;
    assert.deepEqual(
      nodes.map(({ title }) => title),
      ['Bread', 'Stars'],
    );
  });

  it('is read from its bytes if the editor garbles it, but not if the file itself has lost letters', async () => {
    const text = `Der Bäcker wäscht früh die Hände, bevor er süße Brötchen für die Gäste bäckt.\n\n${threeTopics}`;
    await openInTab(await write('latin.txt', Buffer.from(text, 'latin1')));
    await run('segmentDocument');
    assert.equal((await shown('latin.txt.txt')).document.getText(), text);
    assert.match(messages.join(), /is not in UTF-8/);

    const { document } = await openInTab(await write('lost.txt', text.replace(/[äöüß]/g, '\uFFFD')));
    await run('segmentDocument');
    assert.ok(api.stateOf(document)?.outline, 'It has no outline of its own.');
  });

  it('is outlined in reading order if it prints two columns, though it is not open', async () => {
    const [left, right] = topics.map((sentences) =>
      sentences
        .join(' ')
        .toLowerCase()
        .match(/\S.{30,44}(?= )/g)!,
    );
    const page = left.map((line, at) => `${line.padEnd(50)}${right[at] ?? ''}`).join('\n');
    await run('segmentDocument', await write('columns.txt', page));
    const text = (await shown('columns.txt.txt')).document.getText();
    assert.ok(text.indexOf(left.at(-1)!) < text.indexOf(right[0]), text);
  });

  it('is refused by name if it is data or an old Word file', async () => {
    await run('segmentDocument', await write('data.json', '{"name": "It is not prose."}'));
    await run('segmentDocument', await write('old.doc', new Uint8Array(600)));
    assert.match(
      messages.join('\n'),
      /^This is JSON data.*Plain Text\.\nold\.doc: This is an old binary Office file/,
    );
  });

  it('takes its text tab along when a Word file is renamed', async () => {
    await run('segmentDocument', await write('before.docx', report));
    await run('nextSection');
    await rename('before.docx', 'after.docx');
    await hasCount('after.docx.txt', 2);
    await eventually(() => assert.deepEqual(tabs(), ['after.docx.txt']));
    assert.equal((await shown('after.docx.txt')).selection.active.line, 4);
    await run('segmentDocument');
    assert.deepEqual([tabs(), messages], [['after.docx.txt'], []]);
  });

  it('says so when the file behind its text is gone', async () => {
    const file = await write('gone.docx', report);
    await run('segmentDocument', file);
    await vscode.workspace.fs.delete(file);
    await run('segmentDocument');
    assert.deepEqual(messages, ['gone.docx has been moved or deleted.']);
  });

  it('opens as its outlined text when a Word file is opened again', async () => {
    const file = await write('again.docx', report);
    await run('segmentDocument', file);
    await closeEditors();
    await executeCommand('vscode.open', file);
    await hasCount('again.docx.txt', 2);
    await eventually(() => assert.deepEqual(tabs(), ['again.docx.txt']));
  });

  it('is outlined again when it is reopened, until it is cleared', async () => {
    const first = await segmented('lasting.txt');
    await closeEditors();
    await eventually(() => assert.equal(api.stateOf(first), undefined));
    const { document } = await openInTab(first.uri);
    await hasCount('lasting.txt', 3);
    await run('clearSegments');
    await closeEditors();
    await eventually(() => assert.ok(document.isClosed, 'It is still open.'));
    assert.equal(api.stateOf((await openInTab(first.uri)).document), undefined);
  });

  it('keeps its outline when a rename is undone', async () => {
    await segmented('undone.txt');
    await rename('undone.txt', 'other-name.txt');
    await hasCount('other-name.txt', 3);
    await executeCommand('workbench.action.focusActiveEditorGroup');
    await executeCommand('undo');
    await hasCount('undone.txt', 3);
  });

  for (const fate of ['renamed', 'deleted']) {
    it(`leaves nothing to a new file of its name once it is ${fate}`, async () => {
      const name = `was-${fate}.txt`;
      const old = await segmented(name);
      await run('coarser');
      await eventually(() => assert.ok(countOf(old) < 3, 'It is no coarser.'));
      const edit = new vscode.WorkspaceEdit();
      if (fate === 'renamed') edit.renameFile(old.uri, inWorkspace('elsewhere.txt'));
      else edit.deleteFile(old.uri);
      await vscode.workspace.applyEdit(edit);
      await closeEditors();
      await eventually(() => assert.ok(old.isClosed, 'It is still open.'));

      const { document } = await openInTab(await write(name, threeTopics));
      assert.equal(api.stateOf(document), undefined);
      await run('segmentDocument');
      assert.equal(countOf(document), 3);
    });
  }
});
