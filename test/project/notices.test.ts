import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { changes, embedded } from '../../scripts/licences/credits.js';
import { packagesIn } from '../../scripts/notices.js';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'latin1');

describe('the notices', () => {
  let notices;
  before(() => (notices = read('dist/THIRD-PARTY-NOTICES.txt')));
  const groupOf = (work) => notices.split('-'.repeat(80)).find((group) => group.includes(`\n${work}`));

  it('put a work and its copyright above its own licence', () => {
    assert.match(groupOf('uplot'), /^uplot .*\n +Copyright .*Leon Sorokin[^]*Permission is hereby granted/m);
    assert.match(groupOf('RE2'), /Neither the name of Google/);
    assert.match(groupOf('Eigen'), /Its source is at[^]*Mozilla Public License Version 2.0/);
    assert.match(groupOf("Adobe's CMaps"), /1990-2009 Adobe[^]*Redistributions in binary form/);
    assert.equal(notices.match(/END OF TERMS AND CONDITIONS/g).length, 1);
  });

  it('keep credits only for packages that are bundled', () => {
    const names = packagesIn(notices).map((one) => one.replace(/@[^@]+$/, ''));
    assert.deepEqual(
      Object.keys({ ...embedded, ...changes }).filter((name) => !names.includes(name)),
      [],
    );
  });

  it('credit each library whose sources the runtime names', () => {
    const credits = { abseil_cpp: 'Abseil', onnx: 'ONNX', protobuf: 'Protocol Buffers', re2: 'RE2' };
    const named = read('dist/node/ort-wasm-simd-threaded.wasm').match(/(?<=_deps\/)[\w-]+(?=-src)/g);
    for (const library of named) assert.ok(groupOf(`${credits[library]}, inside onnxruntime-web`), library);
  });
});
