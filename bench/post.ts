/*
 * Repeats the experiments of the post on coherent segments. Prints the tables of docs/experiments.md and redraws its plots.
 * Usage: npm run bench:post -- CORPORA BOOKS
 */
import { join } from 'node:path';
import { readLabelledSet } from '../src/node/labelled-sets.js';
import { greedyAgainstOptimal } from './post/books.js';
import { joinedChunks } from './post/chunks.js';

const [corpora, books] = process.argv.slice(2);
if (!books) throw new Error('Name both folders: npm run bench:post -- CORPORA BOOKS');
await joinedChunks(await readLabelledSet(join(corpora, 'test', 'wikipedia.jsonl.gz')));
await greedyAgainstOptimal(books);
