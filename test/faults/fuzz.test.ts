import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { analyze } from '../../src/core/analysis/analyze.js';
import { exportFormats } from '../../src/core/export/exports.js';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { ignoreProgress } from '../../src/core/progress.js';
import { segment } from '../../src/core/segmentation/segment.js';
import { createChunker } from '../../src/node/chunks/chunker.js';
import { readDocument } from '../../src/node/formats/read-document.js';
import { pipeline, segmentText } from '../../src/node/index.js';
import { loadModel } from '../../src/node/model/model.js';
import { readWordVectors } from '../../src/node/vectors/file/read.js';
import { zip } from '../office-files.js';
import { assertWellFormed, flatten } from '../support.js';
import { scratchFolder } from './scratch.js';
import { archives, texts } from './seeds.js';

// Shrinking a whole document takes minutes, and the seeds are small already.
const runs = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 25),
  seed: Number(process.env.FUZZ_SEED ?? 1),
  endOnFailure: true,
};

const ODD = [
  ...'\0\x01\x07\b\t\n\v\f\r\x1b\x7f\x85\x9b\xa0\xad\u0301\u200b\u2028\u3000\ufeff\ufffd\uf0b7😀語<>&"\\[]{}*_`#|=-:%$',
  ...[
    '\ud83d',
    '\r\n',
    '\n\n',
    '      ',
    '\x1b[1m',
    '&#0;',
    '&#27;',
    '&#x110000;',
    '-1',
    '1e999',
    '99999999999',
    '%zz',
  ],
];

/** The seed, with pieces of it dropped, repeated elsewhere or replaced by odd characters. */
function damaged(seed) {
  const place = fc.noBias(fc.nat(seed.length));
  const piece = fc.tuple(place, fc.nat(80)).map(([at, length]) => seed.slice(at, at + length));
  const edit = fc.tuple(
    place,
    fc.constantFrom(0, 0, 1, 4, 30, 1e4),
    fc.oneof(fc.constantFrom('', ...ODD), piece),
  );
  return fc
    .array(edit, { maxLength: 10 })
    .map((edits) =>
      edits.reduce((text, [at, drop, add]) => text.slice(0, at) + add + text.slice(at + drop), seed),
    );
}

/** The JSON, with a few values replaced or removed. */
function retyped(json) {
  const value = fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    0.5,
    1e300,
    '',
    'x',
    'a\x1b[2J',
    [],
    {},
    [0, 0],
    [9, 1],
    [[]],
  );
  return fc
    .array(fc.tuple(fc.noBias(fc.integer({ min: 2, max: 90 })), value), { minLength: 1, maxLength: 3 })
    .map((edits) => {
      const changes = new Map(edits);
      let index = 0;
      return JSON.stringify(json, (_, own) => (changes.has(++index) ? changes.get(index) : own));
    });
}

const settings = fc.record({
  unit: fc.constantFrom('sentence', 'line', 'word'),
  sections: fc.constantFrom(undefined, 3, 1000),
  useHeadings: fc.boolean(),
});

/** Bad input may be refused in words. Any other error is a fault. */
function refusal(error) {
  if (error.name !== 'SeamsError') throw error;
}

function assertSound(text, segmentation) {
  assertWellFormed(text, segmentation);
  for (const { title } of flatten(segmentation.outline)) assert.doesNotMatch(title, /\p{Cc}/u);
}

async function checkDocument(content, given) {
  const options = resolveOptions(given);
  const document = await readDocument(content, options).catch(refusal);
  if (!document) return;
  const { text, masked, blocks } = document;
  assert.equal(masked.length, text.length);
  const edges = [0, ...blocks.flatMap(({ start, end }) => [start, end]), text.length];
  assert.deepEqual(
    edges,
    edges.toSorted((a, b) => a - b),
  );

  const analysis = await analyze(document, options, await loadModel());
  const segmentation = segment(analysis, options);
  assertSound(text, segmentation);
  for (const { write } of Object.values(exportFormats)) {
    try {
      write({ analysis, segmentation, file: 'a', warn() {} });
    } catch (error) {
      refusal(error);
    }
  }
  const { excerpts } = await (await createChunker({ maxTokens: 24 }))(document, options);
  for (const { start, end, tokens } of excerpts) assert.ok(start < end && tokens <= 24);
}

describe('fuzzed input', () => {
  const write = scratchFolder();

  for (const [name, seed] of Object.entries(texts)) {
    it(`in ${name} is refused or gives a sound outline`, () =>
      fc.assert(
        fc.asyncProperty(damaged(seed), settings, (text, given) =>
          checkDocument(text, { ...given, inputFormat: name.split(' ')[0] }),
        ),
        runs,
      ));
  }

  for (const [inputFormat, bytes] of Object.entries(archives)) {
    it(`in ${inputFormat}, in a part or in the archive, is refused or gives a sound outline`, () => {
      const parts = Object.fromEntries(
        Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]),
      );
      const files = fc.oneof(
        damaged(Buffer.from(bytes).toString('latin1')).map((text) => Buffer.from(text, 'latin1')),
        ...Object.entries(parts).map(([path, part]) =>
          damaged(part).map((text) => zip({ ...parts, [path]: text })),
        ),
      );
      return fc.assert(
        fc.asyncProperty(files, (file) => checkDocument(file, { inputFormat })),
        runs,
      );
    });
  }

  it('in a vectors file is refused or gives finite vectors of one length', () => {
    const rows = Object.entries({ bee: [1, 0.5], roof: [-2, 3e-4], sky: [0, 1] });
    const glove = rows.map(([word, vector]) => `${word} ${vector.join(' ')}\n`).join('');
    const binary = rows.map(
      ([word, vector]) => `${word} ${Buffer.from(Float32Array.from(vector).buffer).toString('latin1')}\n`,
    );
    const files = fc.oneof(...[glove, `3 2\n${glove}`, `3 2\n${binary.join('')}`].map(damaged));
    return fc.assert(
      fc.asyncProperty(files, async (file) => {
        const path = write('vectors', Buffer.from(file, 'latin1'));
        const vectors = [
          ...((await readWordVectors(path, () => true, ignoreProgress).catch(refusal))?.values() ?? []),
        ];
        for (const vector of vectors)
          assert.ok(
            vector.length > 0 && vector.length === vectors[0].length && vector.every(Number.isFinite),
          );
      }),
      runs,
    );
  });

  it('in corrections, or in the text that they correct, is refused or gives a sound outline', () => {
    const [text, file] = ['md', 'md.seams.json'].map((extension) =>
      readFileSync(new URL(`../fixtures/corrections/version-1.${extension}`, import.meta.url), 'utf8'),
    );
    const files = fc.oneof(fc.constant(file), damaged(file), retyped(JSON.parse(file)));
    return fc.assert(
      fc.asyncProperty(damaged(text), files, async (text, corrections) => {
        const result = await segmentText(text, { inputFormat: 'markdown', corrections }).catch(refusal);
        if (result) assertSound(text.replace(/^\ufeff/, ''), result);
      }),
      runs,
    );
  });

  it("in the pipeline's JSON is refused, or gives what the next step accepts", async () => {
    const parsed = await pipeline.parse(Buffer.from(texts.vtt), { filename: 'a.vtt' });
    const embedded = await pipeline.embed(await pipeline.split(parsed, { by: 'speaker' }));
    const chunks = embedded.chunks.map((chunk) => ({ ...chunk, embedding: [1, 0] }));
    const steps = [
      (json) => pipeline.clean(json),
      (json) => pipeline.embed(json),
      ...['words', 'density', 'speaker', 'topic'].map((by) => (json) => pipeline.split(json, { by })),
    ];
    await fc.assert(
      fc.asyncProperty(retyped({ ...embedded, chunks }), fc.constantFrom(...steps), async (json, step) => {
        const result = await step(JSON.parse(json)).catch(refusal);
        if (result) await pipeline.clean(JSON.parse(JSON.stringify(result)));
        const found = await pipeline
          .search(JSON.parse(json), { query: [0, 1], parentStrategy: 'include' })
          .catch(refusal);
        for (const { distance } of found?.chunk_distances ?? []) assert.ok(Number.isFinite(distance));
      }),
      runs,
    );
  });
});
