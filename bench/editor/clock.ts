import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

/** The editor asks for symbols, folds and hints a moment after a change. Those count as blocks of the same task. */
const AFTERMATH_MS = 500;
const PATIENCE_MS = 60_000;

export interface Timing {
  readonly task: string;
  readonly goalMs?: number;
  readonly ms: number;
  readonly blockMs: number;
}

export const timings: Timing[] = [];

/** Times `work` until the window has taken in all that it was sent. */
export async function time(task: string, goalMs: number | undefined, work: () => unknown): Promise<void> {
  const delays = monitorEventLoopDelay({ resolution: 2 });
  delays.enable();
  // The monitor records nothing before its first tick.
  await setTimeout(10);
  const start = performance.now();
  await work();
  await vscode.commands.executeCommand('noop');
  const ms = performance.now() - start;
  await setTimeout(AFTERMATH_MS);
  delays.disable();
  timings.push({ task, goalMs, ms, blockMs: delays.max / 1e6 });
}

export async function until(condition: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Waited in vain for ${String(condition)}`);
    await setTimeout(1);
  }
}
