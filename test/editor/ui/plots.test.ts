import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { sample, topics } from '../../support.js';
import { eventually } from '../harness/eventually.js';
import { Workbench } from '../harness/workbench.js';

describe('Show Plots', () => {
  let workbench: Workbench;
  const plots = () => workbench.plots;
  const titles = () => plots().locator('.strip button');
  const slider = () => plots().getByRole('slider');
  const clickTab = (name: string) =>
    workbench.page.locator('.tabs-container .tab', { hasText: name }).click();
  const shows = (selector: string, text: string) =>
    eventually(
      async () => assert.deepEqual(await plots().locator(selector).allTextContents(), [text]),
      45_000,
    );

  before(async () => {
    const short = '# Bees\n\nThey fly.\n\n# Bread\n\nIt rises.\n';
    workbench = await Workbench.start({
      files: { 'notes.txt': sample, 'short.md': short, 'code.js': 'a();' },
    });
    await workbench.openFile('notes.txt');
    await workbench.runCommand('Seams: Segment Document');
    await workbench.runCommand('Seams: Show Plots');
  });

  after(() => workbench.stop());

  it("has the tree's titles", async () => {
    await shows('.count', '5 segments');
    await eventually(async () =>
      assert.deepEqual(
        await titles().allTextContents(),
        await workbench.page.locator('.part.sidebar .label-name').allTextContents(),
      ),
    );
  });

  it("reveals a clicked segment, and marks the editor's cursor", async () => {
    await titles().nth(1).click();
    await eventually(async () => {
      const [cursor, title] = await Promise.all(
        [plots().locator('.cursor').first(), titles().nth(1)].map((part) => part.boundingBox()),
      );
      assert.ok(Math.abs(cursor!.x - title!.x) < 3, 'The cursor must be at the title.');
    });
    await clickTab('notes.txt');
    const line = sample.split('\n').indexOf(topics.roof[0]) + 1;
    await eventually(async () => assert.equal((await workbench.cursor()).line, line));
  });

  it('changes plots and tree with the slider, and keeps that over a reload', async () => {
    const hasOneSegment = async () => {
      await shows('.count', '1 segment');
      await eventually(async () =>
        assert.match(await workbench.page.locator('.part.sidebar').innerText(), /1 segment/i),
      );
    };
    await slider().press('End');
    await hasOneSegment();
    // The editor writes its state a moment after a change.
    await workbench.page.waitForTimeout(6000);
    await workbench.page.reload();
    await shows('.value', '6');
    await hasOneSegment();
  });

  it('lets a changed setting take over from the slider', async () => {
    workbench.setSetting('seams.penalty', 0.9);
    await shows('.value', '0.9');
    await shows('.count', '5 segments');
  });

  it('saves the penalty to the workspace', async () => {
    await slider().press('ArrowRight');
    await plots().getByRole('button', { name: 'Save to Workspace' }).click();
    await eventually(async () => {
      const settings = JSON.parse(readFileSync(workbench.pathOf('.vscode/settings.json'), 'utf8'));
      assert.equal(settings['seams.penalty'], 1);
      assert.equal(await plots().getByRole('button', { name: 'Reset' }).isVisible(), false);
    });
  });

  it('follows the active document and its edits, and leaves code alone', async () => {
    await clickTab('notes.txt');
    await workbench.openFile('code.js');
    await shows('.notice', 'This document is not segmented.Segment Document');
    await workbench.openFile('short.md');
    await shows('.count', '2 segments');
    await workbench.page.keyboard.insertText('# Roof\n\nIt leaks.\n\n');
    await shows('.count', '3 segments');
  });

  it('comes back after being hidden', async () => {
    await clickTab('Seams Plots');
    await workbench.openFile('notes.txt');
    await clickTab('Seams Plots');
    await shows('h1', 'notes.txt');
    await shows('.count', '5 segments');
  });
});
