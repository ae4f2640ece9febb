import { availableParallelism } from 'node:os';
import { MOST_WRITERS } from '../../core/outline/written-titles.js';
import { Queue } from '../../core/queue.js';
import type { Brief } from '../../core/writing/brief.js';
import { inPackage } from '../paths.js';
import { ThreadPool } from '../threads/pool.js';
import { Thread } from '../threads/thread.js';

/** V8 would otherwise spend seconds on optimising huge functions of the runtime that hardly run, and delay the exit. */
const engineFlags = ['--wasm-tiering-budget=200000000'];

const pool = new ThreadPool<Brief, string[]>(
  () => new Thread(inPackage('dist/node/writer.js'), { name: 'The title model', engineFlags }),
);
const lanes = Array.from({ length: Math.min(MOST_WRITERS, availableParallelism()) }, () => ({
  queue: new Queue(),
  openCalls: 0,
}));

/** A section's titles, best first. */
export function writeTitles(brief: Brief): Promise<readonly string[]> {
  const lane = lanes.reduce((freest, each) => (each.openCalls < freest.openCalls ? each : freest));
  lane.openCalls++;
  return lane.queue.run(() => pool.call(brief).finally(() => lane.openCalls--));
}
