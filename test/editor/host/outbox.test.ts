import assert from 'node:assert/strict';
import { Outbox } from '../../../src/editor/plots/outbox.js';
import { eventually } from '../harness/eventually.js';

describe("the plots page's outbox", () => {
  it('posts a long text in parts, whole and ahead of what follows', async () => {
    const posted = [];
    const outbox = new Outbox({ postMessage: (message) => posted.push(message) });
    const texts = Array.from({ length: 9001 }, (_, unit) => `Sentence ${unit}.`);
    outbox.send({ type: 'plots', curves: { texts } });
    outbox.send({ type: 'clear' });
    assert.equal(posted.length, 1);
    await eventually(() =>
      assert.deepEqual(
        posted.map(({ type }) => type),
        ['texts', 'texts', 'texts', 'plots', 'clear'],
      ),
    );
    assert.deepEqual(
      posted.flatMap((message) => message.texts ?? []),
      texts,
    );
  });
});
