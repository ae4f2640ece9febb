// Stands in for the worker. The source's text says how to behave, and a result names the thread that made it.
import process from 'node:process';
import { parentPort, threadId } from 'node:worker_threads';

let jobsSeen = 0;
let script;

parentPort.on('message', ({ type, source, repeatsContent, cancelFlag }) => {
  if (type !== 'job') return;
  jobsSeen += 1;
  parentPort.postMessage({ type: 'progress', stage: 'reading', fraction: 0 });
  if (!repeatsContent) script = source.text;
  switch (script) {
    case 'exit':
      return process.exit(7);
    case 'throw':
      throw new Error('out of luck');
    case 'hang':
      return Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    case 'work until cancelled':
      while (Atomics.load(cancelFlag, 0) === 0);
      return parentPort.postMessage({ type: 'cancelled' });
    case 'refuse':
      return parentPort.postMessage({ type: 'refused', kind: 'input', message: 'Not text.' });
    default:
      return parentPort.postMessage({ type: 'done', result: JSON.stringify({ threadId, jobsSeen }) });
  }
});
