import path from 'node:path';
import Mocha from 'mocha';
import { findEditor } from './editor.js';
import { packageExtension } from './extension.js';
import { projectRoot } from './folders.js';
import { Workbench } from './workbench.js';

/** Runs mocha in this process, for tests that drive a `Workbench`. */
export async function runUiSuite(files: string[], options: Mocha.MochaOptions): Promise<Mocha.Stats> {
  // Done here, so that they do not count against the first test's timeout.
  await findEditor();
  await packageExtension();

  const mocha = new Mocha({ ...options, rootHooks: { afterEach: photographFailure } });
  mocha.files = files;
  await mocha.loadFilesAsync();
  return new Promise((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats!));
  });
}

async function photographFailure(this: Mocha.Context) {
  if (this.currentTest?.state !== 'failed') return;
  const name = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 120);
  const file = path.join(projectRoot, '.cache', 'failures', `${name}.png`);
  for (const workbench of Workbench.running) {
    await workbench.screenshot(file);
    console.log(`      screenshot: ${file}`);
  }
}
