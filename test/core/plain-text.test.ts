import assert from 'node:assert/strict';
import { blocksOf, sample, wrap } from '../support.js';

const paragraphs = sample.trim().split('\n\n');
const check = async (text, expected = paragraphs) =>
  assert.deepEqual(
    await blocksOf(text),
    expected.map((paragraph) => ['prose', paragraph]),
  );

describe('paragraphs in plain text', () => {
  it('reads through hard wraps at any width', async () => {
    for (const width of [40, 60, 72, 80, 120]) await check(wrap(sample, width));
  });

  it('reads any line ending', async () => {
    for (const ending of ['\r\n', '\r']) await check(wrap(sample, 72).replaceAll('\n', ending));
  });

  it('does not join a file with one paragraph a line', () => check(paragraphs.join('\n')));

  it('does not join short lines that are whole sentences', async () => {
    const lines = [
      'The kettle boiled over again.',
      'Nobody in the house noticed it.',
      'The cat left by the window.',
    ];
    await check(lines.join('\n'), lines);
  });

  it('finds wrapped paragraphs that only an indent marks', () =>
    check(wrap(`   ${paragraphs.join('\n   ')}`, 70)));

  it('joins the lines of one short wrapped paragraph', () =>
    check('We walked as far as the old\nBridge Inn. It was shut.', [
      'We walked as far as the old Bridge Inn. It was shut.',
    ]));
});
