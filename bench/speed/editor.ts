import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Profile } from '../../test/editor/harness/profile.js';
import type { Report } from '../editor/host.js';
import { prepareEditor } from '../editor/session.js';
import { median, printHeader, printRow } from '../report.js';

export async function timeEditor(books: string): Promise<void> {
  const runSession = await prepareEditor();
  const reports: Report[] = [];
  for (const part of ['edits', 'novel', 'memory'] as const) {
    const profile = new Profile();
    for (const book of ['siddhartha.txt', 'war-and-peace.txt'])
      profile.writeFile(book, readFileSync(join(books, book)));
    reports.push(await runSession(profile, { part }));
  }

  const timings = reports.flatMap((report) => report.timings);
  printHeader(
    'Task',
    'Runs',
    'Median, ms',
    'Goal, ms',
    'CPU of the host and worker, ms',
    'Longest block of the host, ms',
  );
  for (const task of new Set(timings.map(({ task }) => task))) {
    const runs = timings.filter((timing) => timing.task === task);
    const [ms, cpuMs] = (['ms', 'cpuMs'] as const).map((name) =>
      Math.round(median(runs.map((run) => run[name]))),
    );
    const blockMs = Math.round(Math.max(...runs.map((run) => run.blockMs)));
    printRow(task, runs.length, ms, runs[0].goalMs ?? '', cpuMs, blockMs);
  }
  console.log(['', ...new Set(reports.flatMap((report) => report.findings))].join('\n'));
}
