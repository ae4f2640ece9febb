import assert from 'node:assert/strict';
import { topics } from '../worker/topics.js';
import { jsonLines, seams } from './seams.js';

const files = {
  'notes/bread.txt': topics[0].join('\n\n'),
  'notes/deep/sky.md': `# Sky\n\n${topics[1].join(' ')}`,
};

describe('seams search', () => {
  it('ranks the sentences of a folder together, and goes on past a missing file', () => {
    const { status, stdout, stderr } = seams(
      ['search', 'biggest planet', 'gone.txt', 'notes', '--top', '3', '--format', 'json'],
      { files },
    );
    const hits = jsonLines(stdout);
    assert.deepEqual([status, hits.length], [1, 3]);
    assert.match(stderr, /gone\.txt/);
    const { file, start, end, line, text, section } = hits[0];
    assert.deepEqual([line, text, section], [3, topics[1][4], 'Sky']);
    assert.equal(files[file.replaceAll('\\', '/')].slice(start, end), text);
  });

  it('prints the place and the sentence', () => {
    const { stdout } = seams(['search', 'honey', '-', '--top', '1'], { input: files['notes/bread.txt'] });
    assert.match(stdout, /^-:17 {2}0\.\d\d {2}.+\n {4}Fresh bread tastes best with butter and honey\.\n$/);
  });

  it('says when only meaning matches, whatever stop words are shared', () => {
    const { status, stdout, stderr } = seams(['search', 'the croissant', 'notes'], { files });
    assert.deepEqual([status, stdout !== ''], [0, true]);
    assert.match(stderr, /none of the words/);
    assert.equal(seams(['search', 'the planets', 'notes'], { files }).stderr, '');
  });

  it('calls an empty query or a bad count wrong usage', () => {
    for (const args of [[''], ['bread', '--top', 'many']])
      assert.equal(seams(['search', ...args, 'notes'], { files }).status, 2);
  });
});
