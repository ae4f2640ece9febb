import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from './folders.js';

/** VS Code 1.100: the oldest editor that Seams supports, and one that runs on Node 20. */
const version = '4.100.3';

/** Returns the path of code-server's entry script, installing it under `.cache/` the first time. */
export function installCodeServer() {
  const home = path.join(projectRoot, '.cache', `code-server-${version}`);
  if (!existsSync(home)) {
    console.error(`Installing code-server ${version} in ${home}`);
    mkdirSync(path.dirname(home), { recursive: true });
    // Renamed only when whole, so that an interrupted or concurrent install is never taken for a finished one.
    const draft = mkdtempSync(`${home}-`);
    try {
      installInto(draft);
      if (!existsSync(home)) renameSync(draft, home);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return path.join(home, 'node_modules', 'code-server', 'out', 'node', 'entry.js');
}

/** code-server's own install script needs a compiler and downloads, so its three steps are done here without. */
function installInto(folder: string) {
  // This argon2 carries its binaries in the package.
  const manifest = { dependencies: { 'code-server': version }, overrides: { argon2: '0.44.0' } };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  const vscode = path.join(folder, 'node_modules', 'code-server', 'lib', 'vscode');
  for (const cwd of [folder, vscode, path.join(vscode, 'extensions')]) {
    execSync('npm install --ignore-scripts --omit=dev --no-audit --no-fund --loglevel=error', {
      cwd,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
}
