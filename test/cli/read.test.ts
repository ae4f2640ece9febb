import assert from 'node:assert/strict';
import { seams } from './seams.js';

describe('seams read', () => {
  const book =
    '# One\n\n## Chapter 9\n\nA [bee](x).\n\n## Tides\n\nMoon.\n\n# Two\n\n## Chapter 9\n\nRoof.\n\n## C++\n\nCode.\n';
  const read = (name: string) => seams(['read', 'book.md', name], { files: { 'book.md': book } });

  it('prints a section as the file has it, by id, title or path', () => {
    for (const name of ['1.1', 'one > chapter 9'])
      assert.equal(read(name).stdout, '## Chapter 9\n\nA [bee](x).\n\n');
    assert.equal(read('TWO').stdout, book.slice(book.indexOf('# Two')));
  });

  it('lists the ids of a title that several sections have, and guesses at none', () => {
    const { status, stdout, stderr } = read('Chapter 9');
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /2 sections match.*\n1\.1 One › Chapter 9 .*\n2\.1 Two › Chapter 9 /);
    assert.match(read('9').stderr, /There is no section "9"/);
  });

  it("names the section that has an id as its author's number", () => {
    const input = '# Preface\n\nHello.\n\n# 1. Bees\n\nBuzz.\n';
    const { stdout, stderr } = seams(['read', '-', '1', '--input-format', 'markdown'], { input });
    assert.equal(stdout, '# Preface\n\nHello.\n\n');
    assert.match(stderr, /For “1\. Bees”, give that title or its id, 2\./);
  });

  it('prints captions as prose, under their speaker even from the middle of a turn', () => {
    const input =
      'WEBVTT\n\n00:01.000 --> 00:05.000\n<v Ada>Bees make honey.\n\n00:05.000 --> 00:09.000\n<v Ada>Roofs leak.\n';
    const args = ['read', '-', '2', '--sections', '2', '--cut-at', 'unit'];
    assert.equal(seams(args, { input }).stdout, 'Ada  0:05\nRoofs leak.\n');
  });
});
