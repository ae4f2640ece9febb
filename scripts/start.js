// Usage: npm start [-- FILE]. Prints the outline of a file, by default the sample.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

const root = path.dirname(import.meta.dirname);
const args = process.argv.length > 2 ? process.argv.slice(2) : [path.join(root, 'media', 'sample.txt')];

const { status } = spawnSync(
  process.execPath,
  [path.join(root, 'dist', 'node', 'cli.js'), 'segment', ...args],
  {
    // npm runs scripts in the project's folder, but FILE is relative to where the user typed it.
    cwd: process.env.INIT_CWD,
    stdio: 'inherit',
  },
);
process.exitCode = status ?? 1;
