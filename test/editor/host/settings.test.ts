import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import * as vscode from 'vscode';
import { answerT2v, serve, stopServers, threeSubjects } from '../../servers.js';
import { eventually } from '../harness/eventually.js';
import {
  activateSeams,
  closeEditors,
  inWorkspace,
  insert,
  openInTab,
  write,
  openUntitled,
} from '../harness/in-host.js';

describe('the settings', () => {
  const changed = new Set<string>();
  let api;

  before(async () => (api = await activateSeams()));

  afterEach(async () => {
    await closeEditors();
    await set(Object.fromEntries([...changed].map((key) => [key, undefined])));
    changed.clear();
    stopServers();
  });

  async function set(settings: object) {
    for (const [key, value] of Object.entries(settings)) {
      changed.add(key);
      await vscode.workspace.getConfiguration().update(key, value, vscode.ConfigurationTarget.Global);
    }
  }

  async function segmented(content: string) {
    const document = await openUntitled(content);
    await vscode.commands.executeCommand('seams.segmentDocument');
    return document;
  }

  const cutsOf = ({ segments }) => segments.map(({ start, end, title }) => ({ start, end, title }));

  it('of method, vectors, unit and target length each give what the library gives', async () => {
    const { extensionPath } = vscode.extensions.getExtension('seams.seams')!;
    const { segmentText } = await import(pathToFileURL(`${extensionPath}/dist/node/index.js`).href);
    const sample = String(await vscode.workspace.fs.readFile(inWorkspace('sample.txt')));
    const text = sample.replace(/(.{60,}?) /g, '$1\n');
    const document = await segmented(text);
    const options = {};
    let before = cutsOf(await segmentText(text));
    for (const [name, value] of Object.entries({
      method: 'tiling',
      vectors: 'tfidf',
      unit: 'line',
      targetLength: 6,
    })) {
      const expected = cutsOf(await segmentText(text, Object.assign(options, { [name]: value })));
      assert.notDeepEqual(expected, before, `${name} must matter`);
      await set({ [`seams.${name}`]: value });
      await eventually(() => assert.deepEqual(cutsOf(api.stateOf(document).outline), expected));
      before = expected;
    }
  });

  it('send no edited text to a service when the language changes', async () => {
    const service = await serve(answerT2v);
    await set({ 'seams.serviceUrl': service.url, 'seams.vectors': 'service' });
    const document = await segmented(threeSubjects);
    assert.match(JSON.stringify(service.requests), /bees/);
    await insert(document, 0, 'A secret. ');
    await vscode.languages.setTextDocumentLanguage(document, 'markdown');
    await eventually(() => assert.equal(api.stateOf(document).isRunning, false));
    assert.doesNotMatch(JSON.stringify(service.requests), /secret/);
  });

  it('send nothing to a service for an outlined document that is opened again', async () => {
    const { document: first } = await openInTab(await write('reopened.txt', threeSubjects));
    await vscode.commands.executeCommand('seams.segmentDocument');
    await closeEditors();
    await eventually(() => assert.ok(first.isClosed, 'It is still open.'));
    const service = await serve(answerT2v);
    await set({ 'seams.serviceUrl': service.url, 'seams.vectors': 'service' });
    const { document } = await openInTab(first.uri);
    await eventually(() => assert.equal(api.stateOf(document).isOnDemand, true));
    assert.deepEqual([api.stateOf(document).isRunning, service.requests], [false, []]);
    await vscode.commands.executeCommand('seams.refreshOutline');
    assert.notEqual(api.stateOf(document).outline, undefined);
  });

  it('of line endings do not shift an extracted text that was empty at first', async () => {
    await set({ 'files.eol': '\r\n' });
    const file = inWorkspace('growing.html');
    for (const body of ['', '<h1>Bees</h1><p>They fly.</p><h1>Roof</h1><p>It leaks.</p>']) {
      // A change of files.eol would edit a file of one line, and the editor would then open a tab for it.
      await vscode.workspace.fs.writeFile(file, Buffer.from(`<html><body>${body}</body></html>\n`));
      await vscode.commands.executeCommand('seams.segmentDocument', file);
      assert.equal(vscode.window.activeTextEditor!.document.uri.scheme, 'seams-text');
    }
    const { document } = vscode.window.activeTextEditor!;
    assert.equal(api.stateOf(document).outline.segments[1].start, document.getText().indexOf('Roof'));
  });
});
