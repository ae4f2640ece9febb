import { subjects } from './servers.js';

const vocabulary = ['[UNK]', '[CLS]', '[SEP]', ...subjects];

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
const field = (id, value) =>
  typeof value === 'number'
    ? Buffer.from([...varint(id << 3), ...varint(value)])
    : Buffer.from([...varint((id << 3) | 2), ...varint(value.length), ...Buffer.from(value)]);
/** A protocol buffer, from pairs of a field's number and its value. */
const message = (...fields) => Buffer.concat(fields.map(([id, value]) => field(id, value)));
const tensorType = (name, type) => message([1, name], [2, message([1, message([1, type])])]);

/** An ONNX graph that gives each token the unit vector of its place in the vocabulary. */
export function weights({ externalFile } = {}) {
  const size = vocabulary.length;
  const identity = Float32Array.from({ length: size * size }, (_, cell) => Number(cell % (size + 1) === 0));
  const data = externalFile
    ? [
        [13, message([1, 'location'], [2, externalFile])],
        [14, 1],
      ]
    : [[9, Buffer.from(identity.buffer)]];
  const graph = message(
    [1, message([1, 'table'], [1, 'input_ids'], [2, 'last_hidden_state'], [4, 'Gather'])],
    [2, 'tiny'],
    [5, message([1, size], [1, size], [2, 1], [8, 'table'], ...data)],
    [11, tensorType('input_ids', 7)],
    [12, tensorType('last_hidden_state', 1)],
  );
  return message([1, 8], [7, graph], [8, message([2, 13])]);
}

/** The files of a sentence model that knows three words. */
export const tinyModel = {
  'config.json': JSON.stringify({ model_type: 'bert' }),
  'tokenizer_config.json': JSON.stringify({ tokenizer_class: 'BertTokenizer' }),
  'tokenizer.json': JSON.stringify({
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(vocabulary.map((token, id) => [token, id])),
    },
  }),
  'onnx/model.onnx': weights(),
};
