import type { VectorSource } from '../source.js';

/** The bundled token table, in all its dimensions. */
export const source: VectorSource = ({ model: { tokenizer, table } }) => ({
  kind: 'sum',
  embed: (texts) => Promise.resolve(table.sum(tokenizer.tokenize(texts.words))),
});
