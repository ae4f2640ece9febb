import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const cli = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

/** Runs the built command in a fresh folder that holds `files`. */
export function seams(args, { files = {}, input = '' } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'seams-cli-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), content);
    }
    const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
      cwd,
      input,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const jsonLines = (output) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
