import path from 'node:path';
import { downloadAndUnzipVSCode, runTests, runVSCodeCommand } from '@vscode/test-electron';
import { _electron as electron } from 'playwright-core';
import type { Editor } from './editor.js';
import { projectRoot } from './folders.js';

/** The oldest release line that Seams supports. */
const download = { version: '1.100.3', cachePath: path.join(projectRoot, '.cache', 'vscode') };

export async function downloadDesktop(): Promise<Editor> {
  const executablePath = await downloadAndUnzipVSCode(download);
  // An editor's terminal sets this, and it would make the new editor start as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;

  return {
    async open(profile, packages) {
      for (const vsix of packages)
        await runVSCodeCommand([...profile.args, '--install-extension', vsix], download);
      const app = await electron.launch({
        executablePath,
        args: [
          profile.workspace,
          ...profile.args,
          '--no-sandbox',
          `--force-device-scale-factor=${profile.pixelRatio}`,
          ...(profile.trusted ? ['--disable-workspace-trust'] : []),
        ],
      });
      // `app.close()` would wait for an answer about unsaved files.
      const close = async () => void app.process().kill('SIGKILL');
      return { page: await app.firstWindow(), close };
    },

    async runTests(profile, tests) {
      const launchArgs = [profile.workspace, ...profile.args];
      await runTests({ ...tests, vscodeExecutablePath: executablePath, launchArgs });
    },
  };
}
