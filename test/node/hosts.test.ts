import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { threeSubjects } from '../servers.js';
import { tinyModel } from '../tiny-model.js';
import { column, pdf } from './pdf-fixture.js';

/** Runs before each thread's script, however deep the thread. pdf.js takes such a process for a browser. */
const AS_ELECTRON = `
  import threads from 'node:worker_threads';
  import { syncBuiltinESMExports } from 'node:module';
  Object.defineProperty(process.versions, 'electron', { value: '34.5.1' });
  process.type = 'utility';
  globalThis.fetch = (url) => console.error('Fetched', url);
  threads.Worker = class extends threads.Worker {
    constructor(script, options) {
      const imports = [import.meta.url, String(script)].map((url) => 'await import(' + JSON.stringify(url) + ');');
      super(new URL('data:text/javascript,' + encodeURIComponent(imports.join(''))), options);
    }
  };
  syncBuiltinESMExports();`;

describe('the built package, in a folder with an awkward name,', () => {
  let folder;

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'seams Zoë 文 #1 100%25 '));
    for (const name of ['dist/node', 'model', 'package.json'])
      cpSync(new URL(`../../${name}`, import.meta.url), join(folder, name), { recursive: true });
    const files = {
      'electron.js': AS_ELECTRON,
      'notes.txt': threeSubjects,
      'paper.pdf': pdf([[...column(['Bees fly.']), 'BT /F2 10 Tf 72 400 Td <d6d0cec4> Tj ET']]),
      ...Object.fromEntries(Object.entries(tinyModel).map(([name, content]) => [`tiny/${name}`, content])),
    };
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  });

  after(() => rmSync(folder, { recursive: true }));

  function outputOf(program) {
    writeFileSync(join(folder, 'program.js'), program);
    const { stdout, stderr } = spawnSync(process.execPath, ['program.js'], {
      cwd: folder,
      env: { ...process.env, SEAMS_CACHE: join(folder, 'cache') },
      encoding: 'utf8',
      timeout: 50_000,
    });
    assert.equal(stderr, '');
    return JSON.parse(stdout);
  }

  it('reads a PDF and runs both networks under Electron, silently and offline', () => {
    const output = outputOf(`
      import './electron.js';
      const { segmentFile } = await import('./dist/node/index.js');
      const paper = await segmentFile('paper.pdf');
      const notes = await segmentFile('notes.txt', { model: './tiny', sections: 3 });
      console.log(JSON.stringify([paper.segments.at(-1).end, notes.segments.map(({ line }) => line)]));`);
    assert.deepEqual(output, ['Bees fly.\n\n中文\n'.length, [1, 3, 5]]);
  });

  it('leaves a program its own pdf.js, and Node its own functions', () => {
    const changed = outputOf(`
      import { segmentFile } from './dist/node/index.js';
      Object.assign(globalThis, { pdfjsLib: {}, pdfjsWorker: {} });
      const globals = () => ({ pdfjsLib, pdfjsWorker, self: globalThis.self, push: [].push, parse: JSON.parse });
      const before = globals();
      await segmentFile('paper.pdf');
      console.log(JSON.stringify(Object.keys(before).filter((name) => before[name] !== globals()[name])));`);
    assert.deepEqual(changed, []);
  });
});
