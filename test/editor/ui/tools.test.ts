import assert from 'node:assert/strict';
import path from 'node:path';
import { eventually } from '../harness/eventually.js';
import { packageFolder } from '../harness/extension.js';
import { Workbench } from '../harness/workbench.js';

describe('a tool that is asked for a file outside the workspace', () => {
  let workbench: Workbench;

  before(async () => {
    workbench = await Workbench.start({
      files: { '../my_notes [1].txt': 'The quokka sleeps.' },
      others: [await packageFolder(path.join(import.meta.dirname, 'agent-extension'))],
    });
  });

  after(() => workbench.stop());

  async function answerAfter(choice: string) {
    await workbench.runCommand('Notifications: Clear All Notifications');
    await workbench.runCommand('Read Beside the Workspace');
    const dialog = workbench.page.locator('.monaco-dialog-box');
    assert.match(await dialog.innerText(), /my_notes\s\[1\]\.txt\sis\soutside\sthe\sworkspace/);
    await dialog.getByRole('button', { name: choice, exact: true }).click();
    return eventually(async () => (await workbench.notifications()).join() || assert.fail('No answer'));
  }

  it('gives nothing if the user declines', async () => {
    assert.equal(await answerAfter('Cancel'), 'Refused: Canceled');
  });

  it('gives the text if the user agrees', async () => {
    assert.match(await answerAfter('Yes'), /quokka/);
  });
});
