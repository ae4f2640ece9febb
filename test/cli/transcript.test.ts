import assert from 'node:assert/strict';
import { seams } from './seams.js';

describe('seams segment on a transcript', () => {
  it('reports a broken cue with its line, and reads the rest', () => {
    const input = '1\n00:00:01,000 --> 00:00:0x,000\nLost.\n\n2\n00:00:02,000 --> 00:00:03,000\nKept.\n';
    const { status, stdout, stderr } = seams(['segment', '--format', 'segment', '-'], { input });
    assert.equal(status, 0);
    assert.equal(stdout, '- Kept.\n<SEGMENT>\n');
    assert.match(stderr, /^seams: -:2: Skipped a cue/);
  });

  it('takes lines as units', () => {
    const { stdout } = seams(['segment', '--unit', 'line', '--format', 'segment', '-'], {
      input: 'One. Two\nthree.',
    });
    assert.equal(stdout, '- One. Two\n- three.\n<SEGMENT>\n');
  });
});
