import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { codeServer } from './code-server.js';
import { downloadDesktop } from './desktop.js';
import type { Profile } from './profile.js';

/** A real VS Code, on the desktop or served to a browser. */
export interface Editor {
  /** Installs .vsix files and opens the profile's workspace. */
  open(profile: Profile, packages: readonly string[]): Promise<EditorWindow>;
  /** Runs a test module inside the extension host, until the host exits for whatever reason. */
  runTests(profile: Profile, tests: ExtensionTests): Promise<void>;
}

export interface EditorWindow {
  readonly page: Page;
  close(): Promise<void>;
}

export interface ExtensionTests {
  readonly extensionDevelopmentPath: string;
  readonly extensionTestsPath: string;
  readonly extensionTestsEnv: Record<string, string>;
}

let editor: Promise<Editor> | undefined;

/** The editor that `SEAMS_EDITOR` names; by default desktop VS Code where it can run, and else code-server. */
export function findEditor() {
  return (editor ??= chooseEditor(process.env.SEAMS_EDITOR));
}

async function chooseEditor(name: string | undefined) {
  if (name === 'desktop') return downloadDesktop();
  if (name === 'code-server') return codeServer();
  if (name && existsSync(name)) return codeServer(path.resolve(name));
  if (name)
    throw new Error(`SEAMS_EDITOR is "${name}", but must be "desktop", "code-server" or the path of one.`);

  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (!hasDisplay) return codeServer();
  try {
    return await downloadDesktop();
  } catch (error) {
    console.error(`Using code-server, since VS Code could not be downloaded: ${error}`);
    return codeServer();
  }
}
