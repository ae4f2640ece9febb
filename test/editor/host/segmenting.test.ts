import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { ExtensionApi } from '../../../src/extension.js';
import { threeTopics, topics } from '../../worker/topics.js';
import { eventually } from '../harness/eventually.js';
import { activateSeams, closeEditors, insert, openUntitled, setPenalty } from '../harness/in-host.js';

describe('in the extension host', () => {
  let api: ExtensionApi;

  before(async () => {
    api = await activateSeams();
  });

  afterEach(async () => {
    await setPenalty(undefined);
    await closeEditors();
  });

  async function segmented(content: string, language?: string) {
    const document = await openUntitled(content, language);
    await vscode.commands.executeCommand('seams.segmentDocument');
    return document;
  }

  const outlineOf = (document: vscode.TextDocument) => api.stateOf(document)!.outline!;

  /** The line where each segment starts in the present text, counting from 1. */
  function startLines(document: vscode.TextDocument) {
    const outline = outlineOf(document);
    return outline.segments.map(({ start }) => document.positionAt(outline.locate(start)).line + 1);
  }

  it('segments an untitled document', async () => {
    assert.deepEqual(startLines(await segmented(threeTopics)), [1, 3, 5]);
  });

  it('counts Windows line endings', async () => {
    const document = await segmented(threeTopics.replaceAll('\n', '\r\n'));
    assert.equal(outlineOf(document).segments[2].start, document.getText().indexOf(topics[2][0]));
  });

  it('moves segments with an edit, then refreshes them', async () => {
    const document = await segmented(threeTopics);
    const first = outlineOf(document);
    await insert(document, topics[0][0].length, '\nButter the toast.\n');
    assert.equal(first.isStale, true);
    assert.equal(first.locate(first.segments[1].start), document.getText().indexOf(topics[1][0]));
    await eventually(() => assert.equal(outlineOf(document).unitCount, 31));
    assert.equal(outlineOf(document).isStale, false);
  });

  it('ends on the newest text and penalty after a storm of changes', async () => {
    const document = await openUntitled(threeTopics);
    const first = vscode.commands.executeCommand('seams.segmentDocument');
    for (const penalty of [50, 0.1, 1000, undefined]) {
      await Promise.all([insert(document, 0, '\n'), setPenalty(penalty)]);
    }
    await first;
    await eventually(() => {
      assert.deepEqual(
        outlineOf(document).segments.map(({ line }) => line),
        [5, 7, 9],
      );
      assert.equal(outlineOf(document).isStale, false);
    });
  });

  it('names a bad setting, and recovers when it is corrected', async () => {
    const document = await segmented(threeTopics);
    await setPenalty(-1);
    await eventually(() =>
      assert.equal(api.stateOf(document)?.problem, 'seams.penalty is -1, but must be a number above 0.'),
    );
    await setPenalty(1000);
    await eventually(() => assert.deepEqual(startLines(document), [1]));
    assert.equal(api.stateOf(document)?.problem, undefined);
  });

  it('reads the document again when its language changes', async () => {
    const document = await segmented(`---\nauthor: Ann\n---\n\n${threeTopics}\n*Notes*\n===\n\nThe end.\n`);
    const lastTitle = () => outlineOf(document).nodes.at(-1)?.title;
    assert.notEqual(lastTitle(), 'Notes');
    await vscode.languages.setTextDocumentLanguage(document, 'markdown');
    await eventually(() => assert.equal(lastTitle(), 'Notes'));
  });

  for (const language of ['tex', 'html', 'markdown']) {
    it(`reads untitled prose as plain text when the editor takes it for ${language}`, async () => {
      const prose = `CHAPTER I\n\n${threeTopics}\nCHAPTER II\n\nPrices rose 5% to $4. ${threeTopics}`;
      const plain = outlineOf(await segmented(prose));
      const document = await segmented(prose, language);
      assert.deepEqual(outlineOf(document).nodes, plain.nodes);
    });
  }

  it('reads untitled TeX as TeX', async () => {
    const document = await segmented(
      `\\section{Bread}\n${topics[0][0]}\n\n\\section{Stars}\n${topics[1][0]}`,
      'tex',
    );
    assert.equal(outlineOf(document).nodes.at(-1)?.title, 'Stars');
  });

  it('does not hand the penalty of a closed untitled document to the next', async () => {
    const closed = await segmented(threeTopics);
    const lines = startLines(closed);
    await vscode.commands.executeCommand('seams.coarser');
    await closeEditors();
    const next = await openUntitled(threeTopics, 'plaintext', closed.uri);
    await vscode.commands.executeCommand('seams.segmentDocument');
    assert.deepEqual(startLines(next), lines);
  });

  it('stops following a document that is cleared', async () => {
    const document = await segmented(threeTopics);
    await vscode.commands.executeCommand('seams.clearSegments');
    await insert(document, 0, 'Bread. ');
    assert.equal(api.stateOf(document), undefined);
  });

  it('forgets a document that is closed', async () => {
    const document = await segmented(threeTopics);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await eventually(() => assert.equal(api.stateOf(document), undefined));
  });

  it('exports a SEGMENT-marked copy and leaves the source alone', async () => {
    const document = await openUntitled(threeTopics);
    await vscode.commands.executeCommand('seams.exportSegmentCopy');
    const expected = topics.flatMap((sentences) => [...sentences.map((text) => `- ${text}`), '<SEGMENT>']);
    await eventually(() =>
      assert.deepEqual(vscode.window.activeTextEditor?.document.getText().trimEnd().split(/\r?\n/), expected),
    );
    assert.equal(document.getText(), threeTopics);
  });
});
