import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { docx, paragraph } from '../../office-files.js';
import { sample, topics } from '../../support.js';
import { eventually } from '../harness/eventually.js';
import { Workbench } from '../harness/workbench.js';

describe('corrections', () => {
  let workbench: Workbench;

  before(async () => {
    const names = ['book', 'blank', 'pulled', 'moved', 'copied'].map((name) => [`${name}.txt`, sample]);
    const report = docx(...Object.values(topics).flatMap((topic) => topic.map((text) => paragraph(text))));
    workbench = await Workbench.start({
      files: { ...Object.fromEntries(names), 'report.docx': report },
      settings: { 'editor.wordWrap': 'on' },
    });
  });

  after(() => workbench.stop());

  afterEach(async () => {
    await workbench.page.keyboard.press('Escape');
    await workbench.runCommand('Notifications: Clear All Notifications');
  });

  const sidecar = (name) => workbench.pathOf(`${name}.seams.json`);
  const stored = (name, expected) =>
    eventually(async () => {
      const { corrections = [] } =
        existsSync(sidecar(name)) && JSON.parse(readFileSync(sidecar(name), 'utf8'));
      assert.deepEqual(
        corrections.map(({ kind, title }) => title ?? kind),
        expected,
      );
    });
  const counts = (count) =>
    workbench.page.locator('.part.sidebar').getByText(`${count} segments`).first().waitFor();
  const row = (text) => workbench.page.locator('.part.sidebar [role=treeitem]', { hasText: text }).first();
  const told = (pattern) =>
    eventually(async () => assert.match((await workbench.notifications()).join('\n'), pattern));

  async function segment(name) {
    await workbench.openFile(name);
    await workbench.runCommand('Seams: Segment Document');
    await counts(5);
  }

  async function at(line, command) {
    await workbench.runCommand('View: Focus Active Editor Group');
    await workbench.goTo(line);
    await workbench.runCommand(`Seams: ${command}`);
  }

  async function fromMenu(target, name) {
    await target.click({ button: 'right' });
    await workbench.page.getByRole('menuitem', { name }).click({ delay: 300 });
  }

  async function answer(title, text) {
    await workbench.page.locator('.quick-input-title', { hasText: title }).waitFor();
    await workbench.page.locator('.quick-input-box input').fill(text);
    await workbench.page.keyboard.press('Enter');
  }

  /** The dialog overwrites what is typed until it has listed its folder. */
  async function saveAs(name) {
    await workbench.page.locator('.quick-input-list').getByText('book.txt', { exact: true }).waitFor();
    const input = workbench.page.locator('.quick-input-box input');
    await eventually(async () => {
      await input.fill(workbench.pathOf(name));
      await workbench.page.waitForTimeout(500);
      assert.equal(await input.inputValue(), workbench.pathOf(name));
    });
    await input.press('Enter');
  }

  /** The rows shift while the explorer takes in new files, so this waits for the newest. */
  async function inExplorer(name, newest = name) {
    const file = (name) => workbench.page.locator('.explorer-folders-view').getByText(name, { exact: true });
    await workbench.showExplorer();
    await file(newest).waitFor();
    return file(name);
  }

  it('lie beside a file whose text is extracted', async () => {
    await fromMenu(await inExplorer('report.docx'), 'Segment Document');
    await counts(5);
    await at(3, 'Split Here');
    await stored('report.docx', ['split']);
    await counts(6);
  });

  it('take a blank line for the section whose title is drawn on it', async () => {
    await segment('blank.txt');
    await at(2, 'Split Here');
    await counts(6);
    await at(2, 'Rename Section');
    await answer('Rename Section', 'Below');
    await row('Title “Below” at “Opening a hive').waitFor();
  });

  it('are made from the editor and the tree, undone, redone and reset', async () => {
    await segment('book.txt');
    await at(3, 'Split Here');
    await counts(6);
    await at(7, 'Rename Section');
    await answer('Rename Section', 'The $(bug) roof');
    await stored('book.txt', ['split', 'The $(bug) roof']);

    await workbench.goTo(9);
    await fromMenu(row('roof'), 'Move Boundary Here');
    await stored('book.txt', ['split', 'merge', 'The $(bug) roof']);
    await fromMenu(row('The $(bug) roof'), 'Rename Section');
    await answer('Rename Section', 'Slates');
    await fromMenu(row('Slates'), 'Merge with Previous');
    await counts(5);

    await workbench.runCommand('Seams: Undo Correction');
    await row('Slates').waitFor();
    await workbench.runCommand('Seams: Redo Correction');
    await counts(5);
    await workbench.runCommand('Seams: Reset Corrections');
    await workbench.page.getByRole('button', { name: 'Reset', exact: true }).click();
    await eventually(async () => assert.equal(existsSync(sidecar('book.txt')), false));
    await workbench.runCommand('Seams: Undo Correction');
    await stored('book.txt', ['split', 'merge']);
  });

  it('follow the file on disk, show what is lost, and leave a conflict alone', async () => {
    await segment('pulled.txt');
    await at(9, 'Split Here');
    await counts(6);
    const good = readFileSync(sidecar('pulled.txt'), 'utf8');
    const conflict = `<<<<<<< HEAD\n${good}=======\n>>>>>>> theirs\n`;
    writeFileSync(sidecar('pulled.txt'), conflict);
    await told(/unresolved merge conflict\. Its corrections are not applied/);
    await at(3, 'Split Here');
    await told(/unresolved merge conflict\.$/m);
    assert.equal(readFileSync(sidecar('pulled.txt'), 'utf8'), conflict);

    writeFileSync(sidecar('pulled.txt'), good);
    writeFileSync(workbench.pathOf('pulled.txt'), sample.replace(topics.roof[1], ''));
    await row('Lost: Split').hover();
    await row('Lost: Split').getByRole('button', { name: 'Remove Correction' }).click();
    await stored('pulled.txt', []);
  });

  it('move with a renamed document', async () => {
    await segment('moved.txt');
    await at(3, 'Split Here');
    await counts(6);
    await workbench.goTo(1);
    await row('Split at').click();
    await eventually(async () => assert.equal((await workbench.cursor()).line, 3));
    await fromMenu(await inExplorer('moved.txt', 'moved.txt.seams.json'), 'Rename...');
    await workbench.page.locator('.explorer-folders-view input').fill('old/renamed [1].txt');
    await workbench.page.keyboard.press('Enter');
    await stored('old/renamed [1].txt', ['split']);
    assert.ok(!existsSync(sidecar('moved.txt')));
  });

  it('are copied by Save As', async () => {
    await segment('copied.txt');
    await at(3, 'Split Here');
    await stored('copied.txt', ['split']);
    await workbench.runCommand('File: Save As...');
    await saveAs('copy.txt');
    await stored('copy.txt', ['split']);
    await stored('copied.txt', ['split']);
  });

  it('wait in workspace state until an untitled document is saved', async () => {
    await workbench.runCommand('File: New Untitled Text File');
    await workbench.page.locator('.monaco-editor.focused[data-uri^="untitled"]').waitFor();
    await workbench.page.keyboard.insertText(sample);
    await at(3, 'Split Here');
    await told(/not saved yet, so its corrections are kept in this workspace/);
    await counts(6);
    await workbench.runCommand('File: Save');
    await saveAs('first.txt');
    await stored('first.txt', ['split']);
    await counts(6);
  });
});
