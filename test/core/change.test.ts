import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Memory } from '../../src/core/memory.js';
import { changeBetween, withChange } from '../../src/core/text/change.js';
import { lineStartsOf } from '../../src/core/text/lines.js';

const piece = fc.string({ unit: fc.constantFrom('a', '\r', '\n', '\ud83d', '\ude00'), maxLength: 4 });
const versions = fc
  .tuple(piece, piece, piece, piece)
  .map(([head, removed, inserted, tail]) => [head + removed + tail, head + inserted + tail]);

describe('the change between two texts', () => {
  it('makes the second of the first', () => {
    fc.assert(
      fc.property(versions, ([before, after]) => {
        assert.equal(withChange(before, changeBetween(before, after)), after);
      }),
      { numRuns: 1000 },
    );
  });

  it('holds only what differs, however long the texts are', () => {
    const [head, tail] = ['ab'.repeat(70_001), 'cd'.repeat(70_003)];
    assert.deepEqual(changeBetween(`${head}old${tail}`, `${head}fresh${tail}`), {
      start: head.length,
      end: head.length + 3,
      inserted: 'fresh',
    });
  });

  it('moves the starts of lines, also where it makes or divides a CRLF', () => {
    fc.assert(
      fc.property(versions, ([before, after]) => {
        const memory = new Memory();
        lineStartsOf(before, memory);
        const ends = Array.from(after.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length);
        assert.deepEqual(lineStartsOf(after, memory.next()), [0, ...ends]);
      }),
      { numRuns: 1000 },
    );
  });
});
