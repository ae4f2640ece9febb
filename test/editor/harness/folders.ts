import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const projectRoot = path.resolve(import.meta.dirname, '..', '..', '..');

let scratch: string | undefined;

/** A new empty folder, which is removed when this process exits. */
export function temporaryFolder(name: string) {
  scratch ??= createScratch();
  return mkdtempSync(path.join(scratch, `${name}-`));
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

function createScratch() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'seams-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  // A signal would otherwise skip the exit handlers, leaving folders and servers behind.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
  return folder;
}
