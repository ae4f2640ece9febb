import { column, pdf } from '../node/pdf-fixture.js';
import { sample, topics, wrap } from '../support.js';

const pages = [topics.bees, topics.sky].map(([paragraph]) => column(wrap(paragraph, 80).split('\n')));

export const documents = {
  'notes.txt': sample,
  'paper.pdf': pdf(pages, {
    bookmarks: [
      ['Bees', 0],
      ['Stars', 1],
    ],
  }),
};
