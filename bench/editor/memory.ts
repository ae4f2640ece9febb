import { mock } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import { closeEditors, inWorkspace, openInTab, workers } from '../../test/editor/harness/in-host.js';
import { until } from './clock.js';

const DOCUMENTS = 200;
const CHARACTERS = 15_000;
const MINUTE_MS = 60_000;

/** Opens, segments and closes one part of a book after another, and then leaves the worker idle. */
export async function memoryFindings(book: string): Promise<string[]> {
  const visit = async (index: number): Promise<void> => {
    const uri = inWorkspace('parts', `${index}.txt`);
    await vscode.workspace.fs.writeFile(
      uri,
      Buffer.from(book.slice(index * CHARACTERS).slice(0, CHARACTERS)),
    );
    await openInTab(uri);
    await vscode.commands.executeCommand('seams.segmentDocument');
    await closeEditors();
  };
  const findings: string[] = [];
  for (let count = 1; count <= DOCUMENTS; count++) {
    await visit(count);
    if ([20, 100, DOCUMENTS].includes(count)) findings.push(`After ${count} documents: ${memory()}.`);
  }

  const { setTimeout } = globalThis;
  const hurried = mock.method(globalThis, 'setTimeout', (run: () => void, ms: number, ...rest: []) =>
    setTimeout(run, ms > MINUTE_MS ? ms / 100 : ms, ...rest),
  );
  await visit(0);
  await until(() => workers.size === 0);
  hurried.mock.restore();
  return [...findings, `After the idle worker has stopped (its timer run 100 times as fast): ${memory()}.`];
}

function memory(): string {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, rss } = process.memoryUsage();
  return `the host's heap holds ${(heapUsed / 1e6).toFixed(1)} MB, and its process ${Math.round(rss / 1e6)} MB`;
}
