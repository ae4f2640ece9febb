import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';
import type { Editor } from './editor.js';
import { installCodeServer } from './install-code-server.js';
import type { Profile } from './profile.js';

/** The code-server at `executable`, or else the oldest that Seams supports. */
export const codeServer = (executable?: string): Editor => ({
  async open(profile, packages) {
    const { command, args, env } = commandLine(profile, executable);
    const installs = packages.flatMap((vsix) => ['--install-extension', vsix]);
    execFileSync(command, [...args, ...installs], { env, stdio: 'pipe' });
    const window = await openWindow(profile, executable);
    await window.load();
    return window;
  },

  async runTests(profile, { extensionTestsEnv, ...paths }) {
    const window = await openWindow(profile, executable, extensionTestsEnv);
    try {
      // While it runs tests, the workbench calls these in place of a console and a process exit.
      await window.page.exposeFunction('codeAutomationLog', () => {});
      await window.page.exposeFunction('codeAutomationExit', () => {});
      await Promise.all([window.printed(/Extension Host Process exited/), window.load(paths)]);
    } finally {
      await window.close();
    }
  },
});

async function openWindow(profile: Profile, executable?: string, env: Record<string, string> = {}) {
  const server = startServer(commandLine(profile, executable), env);
  const [[, host], browser] = await Promise.all([
    server.printed(/listening on http:\/\/([\d.]+:\d+)/),
    launchChromium(),
  ]);
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: profile.pixelRatio,
  });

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

function startServer(
  { command, args, env }: ReturnType<typeof commandLine>,
  extraEnv: Record<string, string>,
) {
  const server = spawn(command, args, {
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

function commandLine(profile: Profile, executable?: string) {
  const [command, ...script] = executable ? [executable] : [process.execPath, installCodeServer()];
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
      ...(profile.trusted && { 'disable-workspace-trust': true }),
    }),
  );
  const env = {
    ...process.env,
    // A launcher may expect its own Node beside it.
    PATH: [path.dirname(command), process.env.PATH].join(path.delimiter),
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: profile.root,
    XDG_DATA_HOME: profile.root,
    XDG_RUNTIME_DIR: profile.root,
    // These would override the address above, or hand the command to an editor that is already running.
    CODE_SERVER_HOST: undefined,
    PORT: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
  return { command, args: [...script, '--config', config, ...profile.args], env };
}
