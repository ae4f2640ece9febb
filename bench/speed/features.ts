import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunkFiles, indexFiles, pipeline, segmentFile } from 'seams';
import { sample } from '../../test/support.js';
import { median, printHeader, printRow } from '../report.js';
import { inEveryFormat, wordVectorsFor } from './inputs.js';

const cli = join(import.meta.dirname, '../../dist/node/cli.js');
const LIBRARY_RUNS = 3;

interface Feature {
  readonly name: string;
  readonly extension?: string;
  /** The file's name follows these. */
  readonly command: readonly string[];
  readonly library?: (file: string) => Promise<unknown>;
}

/** The library is timed warm, and the command from the start of its process. */
export async function timeFeatures(book: string, scratch: string): Promise<void> {
  const texts = { note: sample, book: readFileSync(book, 'utf8') };
  for (const [size, text] of Object.entries(texts)) {
    for (const [extension, content] of Object.entries(inEveryFormat(text)))
      writeFileSync(join(scratch, `${size}.${extension}`), content);
  }
  const vectorsFile = join(scratch, 'vectors.txt');
  writeFileSync(vectorsFile, wordVectorsFor(texts.note + texts.book));

  printHeader('Feature, in ms', 'Library: note', 'Library: book', 'Command: note', 'Command: book');
  for (const { name, extension = 'txt', command, library } of features(vectorsFile)) {
    const files = Object.keys(texts).map((size) => join(scratch, `${size}.${extension}`));
    const cells: (number | string)[] = [];
    for (const file of files) cells.push(library ? await time(LIBRARY_RUNS, () => library(file)) : '');
    for (const file of files) {
      cells.push(
        await time(1, () => execFileSync(process.execPath, [cli, ...command, file], { stdio: 'ignore' })),
      );
    }
    printRow(name, ...cells);
  }
}

function features(vectorsFile: string): Feature[] {
  const segmenting = (name: string, flags: string[], options: object): Feature => ({
    name,
    command: ['segment', ...flags],
    library: (file) => segmentFile(file, options),
  });
  const choosing = (option: string, choices: string[]) =>
    choices.map((choice) =>
      segmenting(`\`--${option} ${choice}\``, [`--${option}`, choice], { [option]: choice }),
    );
  return [
    ...Object.keys(inEveryFormat('A.')).map((extension) => ({
      ...segmenting(`Titled outline of .${extension}`, [], {}),
      extension,
    })),
    ...choosing('method', ['greedy', 'tiling']),
    ...choosing('unit', ['line', 'word']),
    ...choosing('vectors', ['tfidf', 'nmf', 'lda']),
    segmenting('`--vectors file`', ['--vectors-file', vectorsFile], { vectorsFile }),
    segmenting('`--sections 100`', ['--sections', '100'], { sections: 100 }),
    ...['json', 'segment', 'markdown', 'chapters', 'minutes'].map((format) => ({
      name: `\`--format ${format}\` of .vtt`,
      extension: 'vtt',
      command: ['segment', '--format', format],
    })),
    {
      name: 'Index and search',
      command: ['search', 'a storm at night'],
      library: async (file) => (await indexFiles([file])).search('a storm at night'),
    },
    {
      name: 'Chunk',
      command: ['chunk'],
      library: async (file) => {
        for await (const chunk of chunkFiles([file])) JSON.stringify(chunk);
      },
    },
    { name: 'Pipeline: parse', command: ['pipeline', 'parse'], library: (file) => pipeline.parse(file) },
    { name: 'Plot', command: ['plot'] },
  ];
}

async function time(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(median(times));
}
