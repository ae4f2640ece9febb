import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Profile } from '../../test/editor/harness/profile.js';
import { sample } from '../../test/support.js';
import type { Timing } from '../editor/clock.js';
import { prepareEditor } from '../editor/session.js';
import { median, printHeader, printRow } from '../report.js';
import { featureList, type Feature } from './feature-list.js';
import { inEveryFormat, wordVectorsFor } from './inputs.js';
import { forgetVectors, minilmFolder } from './minilm.js';

const cli = join(import.meta.dirname, '../../dist/node/cli.js');
const SIZES = ['note', 'book'] as const;
const LIBRARY_RUNS = 3;

/** The library and the editor are timed warm, and the command from the start of its process. */
export async function timeFeatures(book: string, scratch: string): Promise<void> {
  const service = fork(join(import.meta.dirname, 'service.js'), { execArgv: [] });
  try {
    const [serviceUrl] = await once(service, 'message');
    const outside = { serviceUrl, model: await minilmFolder(), vectorsFile: join(scratch, 'vectors.txt') };
    const profile = new Profile(
      Object.fromEntries(Object.entries(outside).map(([name, value]) => [`seams.${name}`, value])),
    );
    const texts = { note: sample, book: readFileSync(book, 'utf8') };
    for (const size of SIZES) {
      for (const [extension, content] of Object.entries(inEveryFormat(texts[size])))
        profile.writeFile(`${size}.${extension}`, content);
    }
    writeFileSync(outside.vectorsFile, wordVectorsFor(texts.note + texts.book));

    const features = featureList(outside);
    const inEditor = await timeInEditor(features, profile);
    printHeader(
      'Feature, in ms',
      ...['Library', 'Command', 'Editor'].flatMap((way) => SIZES.map((size) => `${way}: ${size}`)),
    );
    for (const feature of features) {
      const editorTimes = inEditor
        .filter(({ task }) => task === feature.name)
        .map(({ ms }) => Math.round(ms));
      printRow(
        feature.name,
        ...(await timeOutsideEditor(feature, profile.workspace)),
        ...SIZES.map((_, at) => editorTimes[at] ?? ''),
      );
    }
  } finally {
    service.kill();
  }
}

async function timeInEditor(features: readonly Feature[], profile: Profile): Promise<readonly Timing[]> {
  const cases = features.flatMap(({ name, extension = 'txt', editor }) =>
    editor
      ? SIZES.map((size) => ({
          task: name,
          file: `${size}.${extension}`,
          settings: { vectors: 'builtin', ...editor.settings },
          then: editor.then,
        }))
      : [],
  );
  forgetVectors();
  const runSession = await prepareEditor();
  return (
    await runSession(profile, { part: 'features', cases: [{ ...cases[1], task: 'Warming up' }, ...cases] })
  ).timings;
}

async function timeOutsideEditor(
  { extension = 'txt', command, library, runsOnce }: Feature,
  folder: string,
): Promise<(number | '')[]> {
  const files = SIZES.map((size) => join(folder, `${size}.${extension}`));
  const runs = runsOnce ? 1 : LIBRARY_RUNS;
  const cells: (number | '')[] = [];
  for (const file of files) cells.push(library ? await time(runs, () => library(file)) : '');
  for (const file of files)
    cells.push(
      await time(1, () => execFileSync(process.execPath, [cli, ...command, file], { stdio: 'ignore' })),
    );
  return cells;
}

async function time(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    forgetVectors();
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(median(times));
}
