import assert from 'node:assert/strict';
import fc from 'fast-check';
import { toSegmentFormat } from '../../src/core/export/segment-format.js';
import { assertWellFormed, flatten, run, sample, topics, wrap } from '../support.js';

const topicStarts = (text) => Object.values(topics).map(([first]) => text.indexOf(first));
const starts = ({ segments }) => segments.map(({ start }) => start);

describe('segmenting', () => {
  it('finds the topics of the sample', async () =>
    assert.deepEqual(starts(await run(sample)), topicStarts(sample)));

  it('finds them in one long line too', async () => {
    const line = sample.replaceAll('\n\n', ' ');
    assert.deepEqual(starts(await run(line, { sections: 5 })), topicStarts(line));
  });

  it('gives the same titles however the text is wrapped', async () => {
    const titles = async (text) => flatten((await run(text)).outline).map(({ title }) => title);
    assert.deepEqual(
      await titles(`\ufeff${wrap(sample, 66).replaceAll('\n', '\r\n')}`),
      await titles(sample),
    );
  });

  it('makes fewer segments at a higher penalty', async () => {
    assert.ok((await run(sample, { penalty: 0.1 })).segments.length > 5);
    assert.equal((await run(sample, { penalty: 50 })).segments.length, 1);
  });

  it('makes the count that is asked for', async () => {
    for (const sections of [1, 2, 7, 12, 30])
      assert.equal((await run(sample, { sections })).segments.length, sections);
  });

  it('cuts between paragraphs unless told otherwise', async () => {
    const inParagraph = async (options) =>
      starts(await run(sample, options)).filter((start) => sample[start - 1] === ' ');
    assert.deepEqual(await inParagraph({ sections: 12 }), []);
    assert.notDeepEqual(await inParagraph({ sections: 14, cutAt: 'unit' }), []);
  });

  it('groups a long text into parts that a reader can scan, with distinct titles', async () => {
    const book = Array(40).fill(sample).join('\n');
    const result = await run(book);
    assertWellFormed(book, result);
    assert.ok(result.segments.length > 100);
    for (const siblings of [result.outline, ...flatten(result.outline).map((node) => node.children)]) {
      assert.ok(siblings.length <= 12);
      assert.equal(new Set(siblings.map(({ title }) => title)).size, siblings.length);
    }
  });

  it('gives no segment for empty text, and one for a sentence', async () => {
    assert.deepEqual((await run('')).segments, []);
    assert.deepEqual(starts(await run('\n Just one sentence. ')), [0]);
  });

  it('tiles any text', async () => {
    const piece = fc.constantFrom(
      ...Object.values(topics).flat(),
      ...[
        '\n',
        '\n\n',
        '\r\n',
        ' ',
        '\t',
        '# ',
        '\n## Two\n',
        '\n### Three\n',
        '\n```\n',
        '- ',
        '> ',
        '---\n',
        '**',
        '😀',
        '中文。',
        '. ',
        '|',
      ],
    );
    const options = fc.record({
      inputFormat: fc.constantFrom('text', 'markdown'),
      penalty: fc.constantFrom(0.05, 1),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 30 }), options, async (pieces, given) => {
        assertWellFormed(pieces.join(''), await run(pieces.join(''), given));
      }),
    );
  });

  it('exports a line for each sentence and a marker after every segment', async () => {
    const result = await run('One is\nwrapped. Two.\n\n<SEGMENT>\n', { sections: 2 });
    const lines = toSegmentFormat(result.analysis, result).split('\n');
    assert.deepEqual(
      lines.filter((line) => line !== '<SEGMENT>'),
      ['- One is wrapped.', '- Two.', '- <SEGMENT>', ''],
    );
    assert.equal(lines.length, 6);
    assert.equal(lines.at(-2), '<SEGMENT>');
  });
});
