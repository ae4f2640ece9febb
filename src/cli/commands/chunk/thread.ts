import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { createChunker } from '../../../node/chunks/chunker.js';
import { chunkOrReport } from './file.js';
import type { Reply, Setup } from './pool.js';

const { options, chunkOptions } = workerData as Setup;
const chunker = await createChunker(chunkOptions);

for await (const [file] of on(parentPort!, 'message') as AsyncIterable<[string]>) {
  const excerpts = await chunkOrReport(file, options, chunker);
  // A thread's messages reach standard error late, and would be lost when it is stopped.
  await new Promise((resolve) => process.stderr.write('', resolve));
  parentPort!.postMessage({ excerpts, exitCode: process.exitCode } satisfies Reply);
}
