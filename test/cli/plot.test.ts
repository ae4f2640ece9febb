import assert from 'node:assert/strict';
import { sample } from '../support.js';
import { seams } from './seams.js';

describe('seams plot', () => {
  it('prints a page that may load nothing, and that text cannot break out of', () => {
    const { status, stdout } = seams(['plot', '-'], { input: `${sample}\nIt ends </script><!-- here.` });
    assert.equal(status, 0);
    assert.match(stdout, /content="default-src 'none'; script-src 'sha256-[^ ]+; style-src 'sha256-/);
    const { curves } = JSON.parse(/id="snapshot">([^<]*)<\/script>/.exec(stdout)[1]);
    assert.equal(curves.texts.at(-1), 'It ends </script><!-- here.');
  });

  it('refuses a folder', () => {
    const { status, stdout, stderr } = seams(['plot', 'notes'], { files: { 'notes/a.txt': sample } });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /one document/);
  });
});
