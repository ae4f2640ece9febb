import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { sample } from '../support.js';

describe('the built library', () => {
  it('loads by import and by require, with the same result', async () => {
    const imported = await import('seams');
    const required = createRequire(import.meta.url)('seams');
    const result = await imported.segmentText(sample);
    assert.equal(result.segments.length, 5);
    assert.deepEqual(await required.segmentText(sample), result);
  });

  it('names a bad option and what it allows', async () => {
    const { segmentText } = await import('seams');
    await assert.rejects(segmentText('', { penalty: -1 }), /penalty is -1, but must be a number above 0/);
    await assert.rejects(
      segmentText('', { cutAt: 'word' }),
      /cutAt is "word", but must be one of paragraph, unit/,
    );
    await assert.rejects(segmentText('', { penalti: 2 }), /penalti is not an option/);
    await assert.rejects(segmentText(undefined), { name: 'SeamsError', kind: 'usage' });
  });
});
