import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseInParts } from '../../src/cli/commands/pipeline/json.js';
import { sample } from '../support.js';
import { seams } from './seams.js';

function pipe(input, ...steps) {
  return steps.reduce((text, args) => {
    const { status, stdout, stderr } = seams(['pipeline', ...args], { input: text });
    assert.equal(status, 0, stderr);
    return stdout;
  }, input);
}

describe('seams pipeline', () => {
  it('pipes every step with no flags', () => {
    const found = pipe(sample, ['parse'], ['clean'], ['split'], ['embed'], ['search', 'honey']);
    assert.match(JSON.parse(found).chunk_distances[0].chunk.content, /honey/);
  });

  it('says that it cannot parse a folder', () =>
    assert.match(seams(['pipeline', 'parse', '.']).stderr, /This is a folder/));

  it('takes a query as text, as a vector or in a request', () => {
    const document = pipe(sample, ['parse'], ['split', '--by', 'topic'], ['embed']);
    const vector = pipe('night sky', ['embed']);
    const flags = ['--method', 'manhattan', '--operation-level', '-1', '--top', '2'];
    const fields = { query_embedding: JSON.parse(vector), method: 'manhattan', operation_level: -1, top: 2 };
    const files = {
      'request.json': Buffer.from(
        `\ufeff${JSON.stringify({ ...JSON.parse(document), ...fields })}`,
        'utf16le',
      ),
    };
    const byText = pipe(document, ['search', '--query', 'night sky', ...flags]);
    assert.equal(JSON.parse(byText).chunk_distances.length, 2);
    assert.equal(pipe(document, ['search', '--query-embedding', vector, ...flags]), byText);
    assert.equal(seams(['pipeline', 'search', 'request.json'], { files }).stdout, byText);
  });

  it("takes flags under docproc's names", () => {
    const output = pipe(
      JSON.stringify({ filename: 'a.txt', document_data: btoa('We saw 12 of the cats today') }),
      ['parse'],
      ['clean', '--no-clean-numbers', '--special-term-replacements', '{"cats":"dogs"}'],
      ['split', '--max-words', '3', '--ignore-stop-words', '--drop-trailing-chunks'],
    );
    assert.deepEqual(
      JSON.parse(output)
        .chunks.slice(1)
        .map((chunk) => chunk.content),
      ['saw 12 of the dogs'],
    );
  });

  it('reads large JSON in parts as JSON.parse would read it whole', () => {
    const value = fc.oneof(
      fc.jsonValue(),
      fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }))),
    );
    fc.assert(
      fc.property(fc.dictionary(fc.string(), value, { maxKeys: 3 }), (object) => {
        const json = JSON.stringify(object);
        assert.deepEqual(parseInParts(Buffer.from(json)), JSON.parse(json));
      }),
    );
    assert.throws(() => parseInParts(Buffer.from('{"chunks":[{"a":1},{"a"')), /not valid JSON/);
  });

  it('tells bad input from wrong usage', () => {
    const broken = seams(['pipeline', 'embed'], { input: '{"filename": ' });
    assert.deepEqual([broken.status, broken.stdout], [1, '']);
    assert.match(broken.stderr, /not valid JSON/);
    const wrong = seams(['pipeline', 'split', '--max-words', 'x'], { input: '{}' });
    assert.equal(wrong.status, 2);
    assert.match(wrong.stderr, /--max-words is "x"/);
  });
});
