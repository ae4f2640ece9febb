/*
 * Times the extension in a real editor, and prints a table of medians.
 * Usage: npm run bench:editor -- BOOKS
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findEditor } from '../test/editor/harness/editor.js';
import { buildExtension } from '../test/editor/harness/extension.js';
import { bundleForHost } from '../test/editor/harness/host-suite.js';
import { Profile } from '../test/editor/harness/profile.js';
import type { Report, Session } from './editor/host.js';

const [books] = process.argv.slice(2);
if (!books) throw new Error('Name the folder: npm run bench:editor -- BOOKS');

const editor = await findEditor();
const extension = await buildExtension();
const [main] = await bundleForHost(
  [join(import.meta.dirname, 'editor', 'host.ts')],
  join(extension, 'bench'),
);
// Otherwise the editor would activate it before the clock is started.
const manifest = join(extension, 'package.json');
writeFileSync(
  manifest,
  JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), activationEvents: [] }),
);

const reports: Report[] = [];
for (const part of ['edits', 'novel', 'memory'] as const) reports.push(await runSession(part));
const timings = reports.flatMap((report) => report.timings);

console.log(
  '| Task | Runs | Median, ms | Goal, ms | CPU of the host and worker, ms | Longest block of the host, ms |',
);
console.log('| --- | --: | --: | --: | --: | --: |');
for (const task of new Set(timings.map(({ task }) => task))) {
  const runs = timings.filter((timing) => timing.task === task);
  const [ms, cpuMs, blockMs] = (['ms', 'cpuMs', 'blockMs'] as const).map((name) =>
    median(runs.map((run) => run[name])),
  );
  console.log(`| ${[task, runs.length, ms, runs[0].goalMs, cpuMs, blockMs].join(' | ')} |`);
}
console.log(['', ...new Set(reports.flatMap((report) => report.findings))].join('\n'));

async function runSession(part: Session['part']): Promise<Report> {
  const profile = new Profile();
  for (const book of ['siddhartha.txt', 'war-and-peace.txt'])
    profile.writeFile(book, readFileSync(join(books, book)));
  const session: Session = { part, reportFile: join(profile.root, 'report.json') };
  await editor.runTests(profile, {
    extensionDevelopmentPath: extension,
    extensionTestsPath: main,
    extensionTestsEnv: { SEAMS_BENCH: JSON.stringify(session) },
  });
  const report = JSON.parse(readFileSync(session.reportFile, 'utf8')) as Report;
  if (report.failure) throw new Error(report.failure);
  return report;
}

function median(values: number[]): number {
  return Math.round(values.sort((a, b) => a - b)[values.length >> 1]);
}
