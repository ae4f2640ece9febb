import assert from 'node:assert/strict';
import { resolveOptions } from '../../src/core/options/resolve.js';
import type { Stage } from '../../src/core/task.js';
import { isCancellation, WorkerClient } from '../../src/worker/client.js';
import { column, pdf } from '../node/pdf-fixture.js';
import { threeTopics, topics } from './topics.js';

describe('the built worker', () => {
  const client = new WorkerClient(new URL('../../dist/node/worker.js', import.meta.url));
  const sourceOf = (key: string, text = threeTopics, options = {}) => ({
    key,
    text,
    options: resolveOptions(options),
  });

  async function segment(key: string, options = {}) {
    const stages: Stage[] = [];
    const { segmentation, unitCount } = await client.run('segment', sourceOf(key, threeTopics, options), {
      onProgress: (stage) => stages.push(stage),
    });
    return { lines: segmentation.segments.map(({ line }) => line), unitCount, analysed: stages.length > 0 };
  }

  after(() => client.dispose());

  it('finds the topics', async () => {
    assert.deepEqual(await segment('found'), { lines: [1, 3, 5], unitCount: 30, analysed: true });
  });

  it('reads and segments a PDF where pdf.js takes Electron for a browser', async () => {
    const desktop = new WorkerClient(new URL('electron-worker.js', import.meta.url));
    const original = pdf(topics.map((sentences) => column(sentences)));
    const source = { ...sourceOf('paper', '', { inputFormat: 'pdf' }), original };
    const result = await desktop.run('segment', source).finally(() => desktop.dispose());
    assert.equal(result.unitCount, 30);
    assert.deepEqual(result, await client.run('segment', source));
  });

  it('solves for a new penalty without analysing again', async () => {
    await segment('solved');
    assert.deepEqual(await segment('solved', { penalty: 1000 }), {
      lines: [1],
      unitCount: 30,
      analysed: false,
    });
  });

  it('drops the analysis of a forgotten document', async () => {
    await segment('forgotten');
    client.forget('forgotten');
    assert.equal((await segment('forgotten')).analysed, true);
  });

  it('gives each job its own text, whether or not the job before had the same', async () => {
    const textOf = (key, text) =>
      client.run('text', { ...sourceOf(key, text), section: { start: 0, end: text.length } });
    for (const [key, text] of [
      ['a', 'One.'],
      ['b', 'One.'],
      ['b', 'Two.'],
      ['a', ''],
      ['a', 'Two.'],
      ['a', 'Two, or two.'],
      ['a', 'Two, or two or two.'],
    ]) {
      assert.equal(await textOf(key, text), text);
      assert.equal(await textOf(key, text), text);
      client.forget('another');
      assert.equal(await textOf(key, text), text);
    }
  });

  it('writes the SEGMENT format', async () => {
    const expected = topics.flatMap((sentences) => [
      ...sentences.map((text) => `- ${text}\n`),
      '<SEGMENT>\n',
    ]);
    const { content } = await client.run('export', {
      ...sourceOf('copy'),
      exportAs: { name: 'segment', file: 'copy' },
    });
    assert.equal(content, expected.join(''));
  });

  it('works again after a cancelled analysis', async () => {
    const controller = new AbortController();
    const controls = { signal: controller.signal, onProgress: () => controller.abort() };
    const cancelled = client.run('segment', sourceOf('cancelled', threeTopics.repeat(500)), controls);
    await assert.rejects(cancelled, isCancellation);
    assert.deepEqual((await segment('cancelled')).lines, [1, 3, 5]);
  });
});
