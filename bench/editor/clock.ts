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
  readonly cpuMs: number;
  readonly blockMs: number;
}

export const timings: Timing[] = [];

/** Times `work` until the window has taken in all that it was sent. It may restart the clock after a preamble. */
export async function time(
  task: string,
  goalMs: number | undefined,
  work: (restart: () => void) => unknown,
): Promise<void> {
  const delays = monitorEventLoopDelay({ resolution: 2 });
  delays.enable();
  // The monitor records nothing before its first tick.
  await setTimeout(10);
  let [start, cpu] = [performance.now(), process.cpuUsage()];
  await work(() => {
    [start, cpu] = [performance.now(), process.cpuUsage()];
    delays.reset();
  });
  await vscode.commands.executeCommand('noop');
  const ms = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  await setTimeout(AFTERMATH_MS);
  delays.disable();
  timings.push({ task, goalMs, ms, cpuMs: (user + system) / 1000, blockMs: delays.max / 1e6 });
}

export async function until(condition: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Waited in vain for ${String(condition)}`);
    await setTimeout(2);
  }
}
