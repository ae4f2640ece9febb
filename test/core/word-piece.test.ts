import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { scanWords } from '../../src/core/text/words.js';
import { loadModel } from '../../src/node/model/model.js';
import { sample } from '../support.js';

const vocabulary = readFileSync(new URL('../../model/vocabulary.txt', import.meta.url), 'utf8').split('\n');
const reference = new Tokenizer(
  {
    added_tokens: [],
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: true,
      strip_accents: null,
      lowercase: true,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: null,
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(vocabulary.map((token, id) => [token, id])),
    },
  },
  {},
);

describe('the tokenizer', () => {
  let idsOf;
  before(async () => {
    const { tokenizer } = await loadModel();
    idsOf = (text) => [...tokenizer.tokenize(scanWords(text, [{ start: 0, end: text.length }])).values];
  });

  it('gives MiniLM’s ids', () => assert.deepEqual(idsOf('Hello, world!'), [7592, 1010, 2088, 999]));

  it('agrees with the reference on prose', () =>
    assert.deepEqual(idsOf(sample), reference.encode(sample).ids));

  it('agrees with the reference on mixed scripts, marks and controls', () => {
    const piece = fc.constantFrom(
      ...'un able É e\u0301 ß İ ≠ 中 文 カタ が 한글 мир كتاب हिंदी 😀 “ — $ 3 . \u200b \u00ad \u00a0 \t \n \u0007'.split(
        ' ',
      ),
      ' ',
      'x'.repeat(60),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        assert.deepEqual(idsOf(pieces.join('')), reference.encode(pieces.join('')).ids);
      }),
      { numRuns: 1000 },
    );
  });
});
