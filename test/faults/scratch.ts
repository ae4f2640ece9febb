import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A folder that lasts for the enclosing suite. The function gives a path in it, and writes any content there. */
export function scratchFolder() {
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'seams-faults-'))));
  after(() => rmSync(folder, { recursive: true }));
  return (name, content?) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}
