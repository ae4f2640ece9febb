import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';
import type { Editor } from './editor.js';
import { installCodeServer } from './install-code-server.js';
import type { Profile } from './profile.js';

export const codeServer: Editor = {
  async open(profile, vsix) {
    const { args, env } = commandLine(profile);
    execFileSync(process.execPath, [...args, '--install-extension', vsix], { env, stdio: 'pipe' });
    const window = await openWindow(profile);
    await window.load();
    return window;
  },

  async runTests(profile, { extensionTestsEnv, ...paths }) {
    const window = await openWindow(profile, extensionTestsEnv);
    try {
      // While it runs tests, the workbench calls these in place of a console and a process exit.
      await window.page.exposeFunction('codeAutomationLog', () => {});
      await window.page.exposeFunction('codeAutomationExit', () => {});
      await Promise.all([window.printed(/Extension Host Process exited/), window.load(paths)]);
    } finally {
      await window.close();
    }
  },
};

async function openWindow(profile: Profile, env: Record<string, string> = {}) {
  const server = startServer(profile, env);
  const [[, host], browser] = await Promise.all([
    server.printed(/listening on http:\/\/([\d.]+:\d+)/),
    launchChromium(),
  ]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });

  return {
    page,
    printed: server.printed,
    /** Loads the workbench. `paths` stand for the desktop editor's command-line options of the same names. */
    async load(paths: Record<string, string> = {}) {
      const payload = Object.entries(paths).map(([option, file]) => [
        option,
        `vscode-remote://${host}${pathToFileURL(file).pathname}`,
      ]);
      const query = new URLSearchParams({ folder: profile.workspace, payload: JSON.stringify(payload) });
      await page.goto(`http://${host}/?${query}`);
    },
    async close() {
      await browser.close();
      server.stop();
    },
  };
}

function startServer(profile: Profile, extraEnv: Record<string, string>) {
  const { args, env } = commandLine(profile);
  const server = spawn(process.execPath, args, {
    env: { ...env, ...extraEnv },
    stdio: ['ignore', 'pipe', 'pipe'],
    // In a process group of its own, the server can be stopped together with its extension host.
    detached: true,
  });
  const stop = () => {
    process.off('exit', stop);
    if (server.pid && server.exitCode === null && !server.signalCode) process.kill(-server.pid, 'SIGKILL');
  };
  process.prependListener('exit', stop);

  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (data) => (output += data));

  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      server.stdout.on('data', () => {
        const match = pattern.exec(output);
        if (match) resolve(match);
      });
      server.once('exit', () => reject(new Error(`code-server stopped:\n${output}`)));
    });

  return { printed, stop };
}

function commandLine(profile: Profile) {
  const config = path.join(profile.root, 'code-server.yaml');
  // JSON is YAML too.
  writeFileSync(
    config,
    JSON.stringify({
      'bind-addr': '127.0.0.1:0',
      auth: 'none',
      'disable-getting-started-override': true,
      'disable-proxy': true,
      'disable-telemetry': true,
      'disable-update-check': true,
      'disable-workspace-trust': true,
    }),
  );
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: profile.root,
    XDG_DATA_HOME: profile.root,
    XDG_RUNTIME_DIR: profile.root,
    // These would override the address above, or hand the command to an editor that is already running.
    CODE_SERVER_HOST: undefined,
    PORT: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
  return { args: [installCodeServer(), '--config', config, ...profile.args], env };
}
