import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { getEncoding } from 'js-tiktoken';
import { seededRandom } from '../../src/core/algebra/random.js';
import { formatCorrections } from '../../src/core/corrections/file.js';
import { chunkFiles, chunkText, indexFiles, segmentFile } from '../../src/index.js';
import { randomItem } from '../../training/random.js';
import { session } from '../corrections.js';
import { writeFiles } from '../editor/harness/folders.js';
import { forgetProxies, isolate } from '../embedding.js';
import { answerAsHub, serve } from '../servers.js';
import { sample, topics, unitsOf } from '../support.js';

const vocabulary = readFileSync(new URL('../../model/vocabulary.txt', import.meta.url), 'utf8').split('\n');
const frame = {
  added_tokens: [],
  decoder: null,
  post_processor: { type: 'BertProcessing', cls: ['[CLS]', 101], sep: ['[SEP]', 102] },
  truncation: { max_length: 8 },
  padding: { strategy: { Fixed: 500 } },
};
const bert = {
  ...frame,
  normalizer: { type: 'BertNormalizer', clean_text: true, handle_chinese_chars: true, lowercase: true },
  pre_tokenizer: { type: 'BertPreTokenizer' },
  model: {
    type: 'WordPiece',
    unk_token: '[UNK]',
    continuing_subword_prefix: '##',
    vocab: Object.fromEntries(vocabulary.map((token, id) => [token, id])),
  },
};
/** Byte-level BPE, in which the space at a join may or may not merge with the next word. */
const bytes = Array.from({ length: 291 }, (_, index) => String.fromCharCode(33 + index));
const merges = ['Ġ t', 'Ġ a', 'h e', 'Ġt he', 'Ġ T', 'Ġ Ġ', 'Ċ Ċ'];
const bpe = {
  ...frame,
  normalizer: null,
  pre_tokenizer: { type: 'ByteLevel', add_prefix_space: false },
  model: {
    type: 'BPE',
    merges,
    vocab: Object.fromEntries([...bytes, ...merges.map((m) => m.replace(' ', ''))].map((t, id) => [t, id])),
  },
};

/** Readers take a replacement character at the edge of a block for blank. */
const letters = (text) => text.replace(/[\s\ufffd]/g, '');
const markdown = { inputFormat: 'markdown' };

describe('chunks', () => {
  let folder;
  const tokenizers = {};

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'seams-chunks-'));
    for (const [name, json] of Object.entries({ bert, bpe })) {
      writeFileSync(join(folder, name), JSON.stringify(json));
      const reference = new Tokenizer(json, {});
      tokenizers[name] = (text) => reference.encode(text).ids.length;
    }
  });
  after(() => rmSync(folder, { recursive: true }));

  async function check(text, name, options) {
    const tokenizer = name === 'bpe' ? join(folder, name) : undefined;
    const chunks = await chunkText(text, { tokenizer, ...options });
    for (const chunk of chunks) {
      assert.equal(chunk.tokens, tokenizers[name](chunk.text));
      assert.ok(chunk.tokens <= options.maxTokens && chunk.text.trim() !== '' && chunk.text.isWellFormed());
    }
    assert.deepEqual(
      [0, ...chunks.map(({ end }) => end)],
      [...chunks.map(({ start }) => start), text.length],
    );
    assert.equal(letters(chunks.map((chunk) => chunk.text).join('')), letters(text));
    assert.equal(new Set(chunks.map(({ id }) => id)).size, chunks.length);
    return chunks;
  }

  const hard = {
    prose: sample,
    'an endless sentence': 'the tide and a boat '.repeat(400),
    'an endless word': 'x1+Qz/'.repeat(500),
    'a code block': `\`\`\`\n${'if (a) {\n    b(1);\n}\n\n'.repeat(90)}\`\`\``,
    'a table': `| a | b |\n|-|-|\n${'| one       | 22 |\n'.repeat(120)}`,
    Chinese: '中文的分词并不容易'.repeat(150),
  };
  for (const name of ['bert', 'bpe']) {
    for (const [kind, text] of Object.entries(hard)) {
      it(`keeps both limits in ${kind}, counted by ${name}`, async () => {
        const chunks = await check(text, name, { ...markdown, maxTokens: 60, minTokens: 20 });
        assert.ok(chunks.length > 5 && chunks.every(({ tokens }) => tokens >= 20));
      });
    }
  }

  it('keeps the maximum and all the text, whatever the text', async () => {
    const part = fc.constantFrom(
      'the',
      'Tide',
      ' ',
      '   ',
      '. ',
      '\n',
      '\n\n',
      '中',
      '😀',
      'é',
      '\ufffd',
      ',',
    );
    const text = fc.array(part, { maxLength: 150, size: 'max' }).map((parts) => `A${parts.join('')}`);
    await fc.assert(
      fc.asyncProperty(text, fc.integer({ min: 6, max: 40 }), async (text, maxTokens) => {
        await check(text, 'bpe', { maxTokens, boundaryModel: false });
      }),
    );
  });

  it('counts as the reference does where the JavaScript library differs', async () => {
    for (const tokenizer of [undefined, join(folder, 'bert')])
      assert.equal((await chunkText('ΟΔΟΣ 𠀀𠀁', { tokenizer }))[0].tokens, 8);
    assert.equal((await chunkText('a [SEP] b'))[0].tokens, 5);

    const tokenizer = join(folder, 'table');
    writeFileSync(tokenizer, JSON.stringify({ ...bpe, normalizer: { type: 'Precompiled' } }));
    // Two characters of three bytes each, where NFKC would make one.
    assert.equal((await chunkText('ｶﾞ', { tokenizer }))[0].tokens, 8);
  });

  it('keeps the lines and indentation of code, across a cut too', async () => {
    const lines = Array.from({ length: 60 }, (_, index) => `${' '.repeat(2 + (index % 3))}call(${index});`);
    const code = ['```', ...lines, '```'];
    const chunks = await chunkText(code.join('\r\n'), { ...markdown, maxTokens: 50 });
    assert.equal(chunks.map(({ text }) => text).join('\n'), code.join('\n'));
  });

  it('starts chunks at headings, keeps each with its text, and merges a tiny section', async () => {
    const text = `# Farm\n\n## Bees\n\n${topics.bees[0]}\n\n## Note\n\nNone.\n\n## Roof\n\n${topics.roof[0]}\n`;
    const chunks = await chunkText(text, markdown);
    assert.equal(chunks.length, 2);
    assert.deepEqual(chunks[0].path, ['Farm', 'Bees']);
    assert.ok(chunks[0].text.startsWith(`Farm\n\nBees\n\n${topics.bees[0].slice(0, 20)}`));
    assert.ok(chunks.some(({ text }) => text.includes('Note\n\nNone.')));
  });

  it('cuts at changes of topic, and otherwise between paragraphs', async () => {
    const starts = (await chunkText(sample)).map(({ start }) => start);
    for (const [first] of Object.values(topics)) assert.ok(starts.includes(sample.indexOf(first)));
    for (const start of starts.slice(1)) assert.equal(sample.slice(start - 2, start), '\n\n');
  });

  it('gives times and speakers apart from the text', async () => {
    const text =
      'WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Hello.\n\n00:03.000 --> 00:04.000\n<v Bo>Hi there.\n';
    const [{ text: clean, time, speakers }] = await chunkText(text, { inputFormat: 'vtt' });
    assert.deepEqual([clean, time, speakers], ['Hello.\nHi there.', { start: 1, end: 4 }, ['Ann', 'Bo']]);
  });

  it('honours the corrections beside a file', async () => {
    const [start, roof] = [sample.indexOf(topics.sky[1]), sample.indexOf(topics.roof[0])];
    const text = await session(sample);
    await text.do({ action: 'rename', title: 'Stars', row: { start, end: sample.length } });
    const { corrections } = await text.do({
      action: 'merge',
      row: { start: roof, end: sample.indexOf(topics.money[0]) },
    });
    const file = join(folder, 'a.txt');
    writeFileSync(file, sample);
    writeFileSync(`${file}.seams.json`, formatCorrections({ corrections }));
    const paths = new Map();
    for await (const chunk of chunkFiles([file], { maxTokens: 2000 })) paths.set(chunk.start, chunk.path);
    assert.deepEqual([paths.get(start), paths.has(roof)], [['Stars'], false]);
  });

  for (const hasHeadings of [true, false]) {
    it(`keeps 90% of ids after an insertion, ${hasHeadings ? 'with' : 'without'} headings`, async () => {
      const random = seededRandom(1);
      const pools = await Promise.all(Object.values(topics).map((topic) => unitsOf(topic.join('\n\n'))));
      const paragraphs = Array.from({ length: 400 }, (_, index) => {
        if (hasHeadings && index % 40 === 0) return `# Chapter ${index}`;
        return Array.from({ length: 3 }, () => randomItem(random, pools[(index >> 3) % 5])).join(' ');
      });
      const idsOf = async (parts) => (await chunkText(parts.join('\n\n'), markdown)).map(({ id }) => id);
      const before = await idsOf(paragraphs);
      const after = new Set(await idsOf(paragraphs.toSpliced(5, 0, topics.sky[0])));
      assert.ok(before.filter((id) => after.has(id)).length >= 0.9 * before.length);
    });
  }

  it('repeats the end of the chunk before, in whole sentences where one fits, and not across a heading', async () => {
    const text = `${sample}\n\n${hard['an endless sentence']}\n\n# Last\n\n${topics.sky.join(' ')}`;
    const chunks = await chunkText(text, { ...markdown, maxTokens: 120, overlap: 40 });
    const repeats = chunks.slice(1).map(({ start }, at) => text.slice(start, chunks[at].end));
    chunks.slice(1).forEach((chunk, at) => {
      assert.ok(chunk.tokens <= 120 && chunk.tokens === tokenizers.bert(chunk.text));
      assert.ok(
        tokenizers.bert(repeats[at]) - 2 <= 40 && letters(chunk.text).startsWith(letters(repeats[at])),
      );
    });
    assert.equal(repeats[chunks.findIndex(({ text }) => text.startsWith('Last')) - 1], '');
    assert.ok(repeats.filter(Boolean).length > 0.8 * repeats.length);
    assert.match(repeats[0], /^[A-Z].*\.\s+$/s);
  });

  for (const tokenizer of ['cl100k_base', 'o200k_base']) {
    it(`counts by ${tokenizer} as another implementation does`, async () => {
      const reference = getEncoding(tokenizer);
      const text = `${sample}\n\nIt's <|endoftext|> camelCase 12345 中文的分词 😀.\n\n${hard['a code block']}`;
      await assert.rejects(chunkText(text, { tokenizer, minTokens: 513 }), /which is 512/);
      const chunks = await chunkText(text, { tokenizer, maxTokens: 100 });
      assert.deepEqual(
        chunks.map(({ tokens }) => tokens),
        chunks.map(({ text }) => reference.encode(text, [], []).length),
      );
    });
  }

  describe("with a model's name", () => {
    isolate();
    beforeEach(forgetProxies);

    it('downloads its tokenizer alone, once, and only with consent', async () => {
      const { url, requests } = await serve(answerAsHub({ 'tokenizer.json': JSON.stringify(bpe) }));
      process.env.HF_ENDPOINT = url;
      const tokenizer = 'tests/bytes';
      await assert.rejects(chunkText('A tide.', { tokenizer }), { need: /tokenizer of tests\/bytes/ });
      for (const allowDownload of [true, false])
        assert.equal(
          (await chunkText('A tide.', { tokenizer, allowDownload }))[0].tokens,
          tokenizers.bpe('A tide.'),
        );
      assert.deepEqual(
        requests.map(({ url }) => url),
        ['/tests/bytes/resolve/main/tokenizer.json'],
      );
    });
  });

  it('takes a folder, as the index does, where a function for one file says so', async () => {
    const notes = join(folder, 'notes');
    writeFiles(notes, { 'a.txt': topics.bees[0], 'deep/b.md': topics.roof[0], 'c.png': '' });
    const files = [];
    for await (const { file } of chunkFiles([pathToFileURL(notes)])) files.push(file);
    assert.deepEqual(files, [join(notes, 'a.txt'), join(notes, 'deep', 'b.md')]);
    assert.equal((await (await indexFiles([notes])).search(topics.roof[0]))[0].file, files[1]);
    await assert.rejects(segmentFile(notes), { kind: 'usage', message: /notes: This is a folder/ });
  });

  it('has no chunks for a blank text, and names a wrong option', async () => {
    assert.deepEqual(await chunkText(' \n'), []);
    await assert.rejects(chunkText('a', { maxTokens: 2 }), /maxTokens is 2.*2 special tokens/);
    await assert.rejects(chunkText('a', { minTokens: 300 }), /minTokens is 300.*256/);
    await assert.rejects(chunkText('a', { overlap: 200 }), /overlap is 200.*127/);
    await assert.rejects(chunkText('a', { tokenizer: 'cl100k' }), /none of cl100k_base/);
    await assert.rejects(chunkText('a', { tokenizer: folder }), /cannot be read as a tokenizer\.json/);
    await assert.rejects(chunkText('😀', { tokenizer: join(folder, 'bpe'), maxTokens: 4 }), /takes 6 tokens/);
  });

  it('keep struck words with their tildes, and no other markup', async () => {
    const [{ text }] = await chunkText('Mend ~~the [roof](a.md) **now**~~ the wall.', {
      inputFormat: 'markdown',
    });
    assert.equal(text, 'Mend ~~the roof now~~ the wall.');
  });
});
