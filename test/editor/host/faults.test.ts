import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { threeTopics, topics } from '../../worker/topics.js';
import { eventually } from '../harness/eventually.js';
import {
  activateSeams,
  closeEditors,
  inWorkspace,
  insert,
  killWorkers,
  openInTab,
  setPenalty,
} from '../harness/in-host.js';

describe('a fault in mid-job', () => {
  const { fs } = vscode.workspace;
  const run = (command) => vscode.commands.executeCommand(`seams.${command}`);
  const file = (name) => inWorkspace('faults', name);
  const pinned = topics[0][4];
  let api;
  let errors;

  before(async () => (api = await activateSeams()));

  beforeEach(() => {
    errors = [];
    mock.method(vscode.window, 'showErrorMessage', async (message) => void errors.push(message));
  });

  afterEach(async () => {
    mock.restoreAll();
    await closeEditors();
    await setPenalty(undefined);
  });

  async function open(name) {
    await fs.writeFile(file(name), Buffer.from(threeTopics));
    const editor = await openInTab(file(name));
    const cursor = editor.document.positionAt(threeTopics.indexOf(pinned));
    editor.selection = new vscode.Selection(cursor, cursor);
    return editor.document;
  }

  /** Runs `cause`, and holds the job that it sends to a new worker until `fault` has happened. */
  async function inMidJob(cause, fault) {
    await killWorkers();
    const sent = new Promise((resolve) => {
      const post = mock.method(Worker.prototype, 'postMessage', function (message) {
        post.mock.restore();
        resolve(() => this.postMessage(message));
      });
    });
    const done = cause();
    const release = await sent;
    // A new worker is announced on the next tick.
    await setImmediate();
    await fault().finally(release);
    await done;
  }

  /** Returns once the rename is done, or is waiting for Seams. */
  function startRename(from, to) {
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(file(from), file(to));
    const done = vscode.workspace.applyEdit(edit);
    return Promise.race([done, setTimeout(1000)]);
  }

  const isCurrent = (document, pins = []) =>
    eventually(() => {
      const { outline, problem, isRunning } = api.stateOf(document);
      assert.deepEqual([problem, isRunning, outline.isStale], [undefined, false, false]);
      assert.equal(outline.segments.at(-1).end, document.getText().length);
      assert.deepEqual(
        outline.nodes.filter(({ origin }) => origin === 'pinned').map(({ start }) => start),
        pins.map((text) => document.getText().indexOf(text)),
      );
    });
  const shown = (name) =>
    eventually(() => {
      const { document } = vscode.window.activeTextEditor;
      assert.equal(document.uri.path, file(name).path);
      return document;
    });

  it('reports a killed worker, shows no outline as current, and keeps the corrections', async () => {
    const document = await open('killed.txt');
    await run('splitHere');
    await isCurrent(document, [pinned]);
    await inMidJob(() => insert(document, 0, 'Bread is old. '), killWorkers);
    await eventually(() =>
      assert.match(errors.join('\n'), /^The Seams worker stopped unexpectedly.*again.*$/),
    );
    assert.equal(api.stateOf(document).problem, errors[0]);
    assert.equal(api.stateOf(document).outline.isStale, true);
    await run('segmentDocument');
    await isCurrent(document, [pinned]);
  });

  it('reports a correction that a killed worker did not make, and takes it again', async () => {
    const document = await open('unmade.txt');
    await inMidJob(() => run('splitHere'), killWorkers);
    assert.match(errors.join('\n'), /^The Seams worker stopped unexpectedly.*$/);
    await run('splitHere');
    await isCurrent(document, [pinned]);
  });

  it('keeps a correction through a storm of edits and settings', async () => {
    const document = await open('storm.txt');
    await run('segmentDocument');
    await inMidJob(
      () => run('splitHere'),
      async () => {
        for (const penalty of [0.1, 50, 0.5, 1000]) {
          const edits = Array.from({ length: 10 }, () => insert(document, 0, 'Bread is old. '));
          await Promise.all([...edits, setPenalty(penalty)]);
        }
      },
    );
    await isCurrent(document, [pinned]);
    assert.equal(api.stateOf(document).outline.segments.length, 2);
    assert.deepEqual(errors, []);
  });

  for (const [command, pins] of [
    ['segmentDocument', []],
    ['splitHere', [pinned]],
  ]) {
    it(`forgets a document that is closed during ${command}, but not its corrections`, async () => {
      const document = await open(`closed-${command}.txt`);
      await inMidJob(
        () => run(command),
        async () => {
          await closeEditors();
          await eventually(() => assert.ok(document.isClosed));
        },
      );
      assert.equal(api.stateOf(document), undefined);
      await vscode.commands.executeCommand('seams.segmentDocument', document.uri);
      await isCurrent(vscode.window.activeTextEditor.document, pins);
      assert.deepEqual(errors, []);
    });

    for (const [kind, from, to, inside] of [
      ['file', `${command}.txt`, `${command}-renamed.txt`, ''],
      ['folder', command, `${command}-renamed`, '/a.txt'],
    ]) {
      it(`follows a ${kind} that is renamed during ${command}`, async () => {
        await open(from + inside);
        await run('segmentDocument');
        await inMidJob(
          () => run(command),
          () => startRename(from, to),
        );
        await isCurrent(await shown(to + inside), pins);
        await assert.rejects(async () => fs.stat(file(from)));
        assert.deepEqual(errors, []);
      });
    }
  }
});
