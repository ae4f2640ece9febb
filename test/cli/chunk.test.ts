import assert from 'node:assert/strict';
import { sample } from '../support.js';
import { jsonLines, seams } from './seams.js';

describe('seams chunk', () => {
  it('streams a folder in order, with unique ids, past a bad file', () => {
    // The padding makes the folder large enough for threads.
    const text = sample + ' '.repeat(300_000);
    const files = { 'd/a.txt': text, 'd/b.pdf': 'no PDF', 'd/c.txt': text, 'd/e.txt': 'The end.' };
    const { status, stdout, stderr } = seams(['chunk', 'd'], { files });
    const chunks = jsonLines(stdout);
    assert.equal(status, 1);
    assert.match(stderr, /^seams: d.b\.pdf: .*\n$/);
    assert.deepEqual([...new Set(chunks.map(({ file }) => file.slice(2)))], ['a.txt', 'c.txt', 'e.txt']);
    assert.equal(new Set(chunks.map(({ id }) => id)).size, chunks.length);

    const alone = jsonLines(seams(['chunk', '-'], { input: text }).stdout);
    assert.deepEqual(
      alone,
      chunks.slice(0, alone.length).map((chunk) => ({ ...chunk, file: '-' })),
    );
  });

  it('refuses wrong limits and a missing tokenizer before it reads a file', () => {
    for (const [flags, message] of [
      [['--max-tokens', 'many'], /--max-tokens is "many"/],
      [['--max-tokens', '10', '--min-tokens', '11'], /--min-tokens is 11/],
      [['--tokenizer', 'none.json'], /none\.json cannot be read/],
    ]) {
      const { status, stdout, stderr } = seams(['chunk', 'missing.txt', ...flags]);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    }
  });
});
