import assert from 'node:assert/strict';
import { mock } from 'node:test';
import * as vscode from 'vscode';
import type { ExtensionApi } from '../../../src/extension.js';
import { threeTopics, topics } from '../../worker/topics.js';
import { eventually } from '../harness/eventually.js';
import { activateSeams, closeEditors, rename as renameInWorkspace, shown } from '../harness/in-host.js';

describe('stored corrections', () => {
  const { fs } = vscode.workspace;
  const inWorkspace = (name) =>
    vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'corrected', name);
  const run = (command) => vscode.commands.executeCommand(`seams.${command}`);
  let api: ExtensionApi;

  before(async () => {
    api = await activateSeams();
  });

  afterEach(async () => {
    mock.restoreAll();
    await closeEditors();
  });

  async function open(uri, text = threeTopics) {
    if (uri.scheme === 'file') await fs.writeFile(uri, Buffer.from(text));
    const editor = await vscode.window.showTextDocument(uri);
    await run('segmentDocument');
    return editor;
  }

  function splitAt(editor, sentence) {
    const position = editor.document.positionAt(editor.document.getText().indexOf(sentence));
    editor.selection = new vscode.Selection(position, position);
    return run('splitHere');
  }

  const pins = ({ document }, sentences) =>
    eventually(() => {
      const pinned = api.stateOf(document).outline.nodes.filter(({ origin }) => origin === 'pinned');
      assert.deepEqual(
        pinned.map(({ start }) => start),
        sentences.map((text) => document.getText().indexOf(text)),
      );
    });
  const countIn = async (uri) => JSON.parse((await fs.readFile(uri)).toString()).corrections.length;

  const rename = (from, to) => renameInWorkspace(`corrected/${from}`, `corrected/${to}`);

  it('keep quick corrections that are made on a stale outline, and undo them one by one', async () => {
    const editor = await open(inWorkspace('quick.txt'));
    const sentences = topics.map((topic) => topic[4]);
    await editor.edit((edit) =>
      edit.insert(new vscode.Position(0, 0), 'A new opening sentence comes first. '),
    );
    await Promise.all(sentences.map((sentence) => splitAt(editor, sentence)));
    await pins(editor, sentences);
    await Promise.all([run('undoCorrection'), run('undoCorrection')]);
    await pins(editor, sentences.slice(0, 1));
  });

  it('follow a folder, and join those of a document that a rename replaces', async () => {
    await splitAt(await open(inWorkspace('one/a.txt')), topics[0][4]);
    await splitAt(await open(inWorkspace('b.txt')), topics[1][4]);
    await rename('one', 'two');
    await rename('two/a.txt', 'b.txt');
    await eventually(async () => assert.equal(await countIn(inWorkspace('b.txt.seams.json')), 2));
    await eventually(async () => assert.deepEqual(await fs.readDirectory(inWorkspace('two')), []));
  });

  it('list a move as one entry', async () => {
    const editor = await open(inWorkspace('move.txt'));
    const position = editor.document.positionAt(threeTopics.indexOf(topics[1][2]));
    editor.selection = new vscode.Selection(position, position);
    await run('moveBoundaryHere');
    await pins(editor, [topics[1][2]]);
    assert.deepEqual(
      api.stateOf(editor.document).outline.corrections.map(({ correction }) => correction.kind),
      ['move'],
    );
  });

  it('move with a renamed document', async () => {
    await splitAt(await open(inWorkspace('moved.txt')), topics[0][4]);
    await rename('moved.txt', 'old/renamed [1].txt');
    await pins(await shown('renamed [1].txt'), [topics[0][4]]);
    assert.equal(await countIn(inWorkspace('old/renamed [1].txt.seams.json')), 1);
    await assert.rejects(countIn(inWorkspace('moved.txt.seams.json')));
  });

  it('come back by Undo Correction after a reset and a rename', async () => {
    mock.method(vscode.window, 'showWarningMessage', async () => 'Reset');
    const editor = await open(inWorkspace('reset.txt'));
    for (const topic of topics) await splitAt(editor, topic[4]);
    await run('resetCorrections');
    await pins(editor, []);
    await rename('reset.txt', 'reset-renamed.txt');
    const renamed = await shown('reset-renamed.txt');
    await run('undoCorrection');
    await pins(
      renamed,
      topics.map((topic) => topic[4]),
    );
  });

  it('wait in workspace state until a first save, which keeps their history', async () => {
    await fs.createDirectory(inWorkspace('.'));
    const editor = await vscode.window.showTextDocument(
      inWorkspace('first.txt').with({ scheme: 'untitled' }),
    );
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), threeTopics));
    for (const topic of topics.slice(0, 2)) await splitAt(editor, topic[4]);
    await vscode.commands.executeCommand('workbench.action.files.save');
    await eventually(() => assert.ok(editor.document.isClosed, 'It is still untitled.'));
    const saved = await shown('first.txt');
    await pins(saved, [topics[0][4], topics[1][4]]);
    await run('undoCorrection');
    await pins(saved, [topics[0][4]]);
    assert.equal(await countIn(inWorkspace('first.txt.seams.json')), 1);
  });

  it('are not copied to a twin that Save All saves out of sight', async () => {
    const twin = await open(inWorkspace('twin.txt'));
    await twin.edit((edit) => edit.insert(new vscode.Position(0, 0), ' '));
    const editor = await open(inWorkspace('original.txt'));
    await splitAt(editor, topics[0][4]);
    await vscode.workspace.saveAll();
    // It waits for any copying.
    await splitAt(await vscode.window.showTextDocument(twin.document), topics[1][4]);
    assert.equal(await countIn(inWorkspace('twin.txt.seams.json')), 1);
  });

  it('never overwrite a file from a newer version', async () => {
    const newer = '{"version": 2}';
    await fs.writeFile(inWorkspace('newer.txt.seams.json'), Buffer.from(newer));
    await splitAt(await open(inWorkspace('newer.txt')), topics[0][4]);
    await run('resetCorrections');
    assert.equal((await fs.readFile(inWorkspace('newer.txt.seams.json'))).toString(), newer);
  });

  for (const isReadonly of [false, true]) {
    it(`wait in workspace state on a ${isReadonly ? 'read-only' : 'full'} disk`, async () => {
      const uri = vscode.Uri.parse(`disk-${isReadonly}:/a.txt`);
      const files = new Map([[uri.path, Buffer.from(threeTopics)]]);
      let isFull = true;
      const readFile = (uri) => {
        if (files.has(uri.path)) return files.get(uri.path);
        throw vscode.FileSystemError.FileNotFound(uri);
      };
      const disk = {
        onDidChangeFile: new vscode.EventEmitter().event,
        watch: () => new vscode.Disposable(() => undefined),
        stat: (uri) =>
          uri.path === '/'
            ? { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 }
            : { type: vscode.FileType.File, ctime: 0, mtime: 0, size: readFile(uri).length },
        readDirectory: () => [],
        createDirectory: () => undefined,
        delete: (uri) => files.delete(uri.path),
        rename: () => assert.fail(),
        readFile,
        async writeFile(uri, content) {
          if (isFull) throw new vscode.FileSystemError('No space left');
          files.set(uri.path, Buffer.from(content));
        },
      };
      const registration = vscode.workspace.registerFileSystemProvider(uri.scheme, disk, { isReadonly });
      try {
        const editor = await open(uri);
        await splitAt(editor, topics[0][4]);
        await pins(editor, [topics[0][4]]);
        isFull = false;
        await splitAt(editor, topics[1][4]);
        await pins(editor, [topics[0][4], topics[1][4]]);
        if (isReadonly) assert.equal(files.size, 1);
        else assert.equal(await countIn(uri.with({ path: '/a.txt.seams.json' })), 2);
      } finally {
        registration.dispose();
      }
    });
  }
});
