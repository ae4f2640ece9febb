import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { score } from '../../src/core/evaluation/metrics.js';
import { topics } from '../support.js';
import { jsonLines, seams } from './seams.js';

describe('scores', () => {
  it('match a case worked out by hand', () => {
    // Windows span 10 units, and a cut is near within 2. Of the 30 windows, 2 miss the true cut and 2 + 5 hold a false one.
    assert.deepEqual(score([{ truth: [0, 20], found: [0, 22, 35], length: 40 }]), {
      pk: 30,
      windowDiff: 30,
      exactF1: 0,
      nearF1: 200 / 3,
      cutRatio: 2,
    });
  });

  it('match each true cut to one found cut only', () => {
    const { nearF1, pk, windowDiff } = score([{ truth: [0, 20], found: [0, 19, 21], length: 40 }]);
    assert.equal(nearF1, 200 / 3);
    assert.ok(windowDiff > pk);
  });
});

describe('seams evaluate', () => {
  const [bees, sky] = [topics.bees, topics.sky].map((paragraphs) => paragraphs.join(' ').split(/(?<=\.) /));
  const line = `${JSON.stringify({ units: [...bees, ...sky], starts: [0, bees.length] })}\n`;

  it('scores each set, and names the line of a bad one', () => {
    const files = {
      'good.jsonl.gz': gzipSync(line + line),
      'bad.jsonl': `${line}{"units": ["a"], "starts": [1]}`,
    };
    const { status, stdout, stderr } = seams(
      ['evaluate', 'bad.jsonl', 'good.jsonl.gz', '--told-count', '--format', 'json'],
      { files },
    );
    const [{ neverCutPk, ...scores }] = jsonLines(stdout);
    assert.deepEqual(scores, {
      set: 'good',
      documents: 2,
      pk: 0,
      windowDiff: 0,
      exactF1: 100,
      nearF1: 100,
      cutRatio: 1,
    });
    assert.ok(neverCutPk > 20);
    assert.equal(status, 1);
    assert.match(stderr, /bad.jsonl: Line 2 .*"starts"/);
  });

  it('reads standard input, gzipped or with any line endings', () => {
    for (const input of [gzipSync(line + line), (line + line).replaceAll('\n', '\r')]) {
      assert.equal(jsonLines(seams(['evaluate', '-', '--format', 'json'], { input }).stdout)[0].documents, 2);
    }
  });

  it('refuses paragraph marks that it would not find', () => {
    const input = '{"units": ["a", "b"], "starts": [0], "paragraphs": ["0", "1"]}';
    assert.match(seams(['evaluate', '-'], { input }).stderr, /Line 1 .*"paragraphs"/);
  });

  it('adds the mean to a table of several sets, named or in a folder', () => {
    const { stdout } = seams(['evaluate', 'a.jsonl', 'sets'], {
      files: { 'a.jsonl': line, 'sets/b.jsonl': line, 'sets/README.md': 'Notes' },
    });
    assert.deepEqual(
      stdout
        .trimEnd()
        .split('\n')
        .map((row) => row.split(/\s+/).slice(0, 2)),
      [
        ['set', 'documents'],
        ['a', '1'],
        ['b', '1'],
        ['mean', '2'],
      ],
    );
  });
});
