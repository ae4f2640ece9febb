// Stands in for the worker. The source's text says how to behave, and a result names the thread that made it.
import process from 'node:process';
import { threadId } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();
const { SeamsError } = await import('../../src/core/errors.js');
const { withChange } = await import('../../src/core/text/change.js');
const { serve } = await import('../../src/node/threads/serve.js');

let jobsSeen = 0;
let script;

serve(
  async ({ type, source, change }, task) => {
    if (type !== 'job') return undefined;
    jobsSeen += 1;
    task.report('reading', 0);
    script = change ? withChange(script, change) : source.text;
    switch (script) {
      case 'exit':
        return process.exit(7);
      case 'throw':
        return new Promise(() => setImmediate(() => Promise.reject(new Error('out of luck'))));
      case 'hang':
        return Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      case 'work until cancelled':
        for (;;) await task.pause();
      case 'wait for titles':
        task.report('titles', 0);
        return new Promise(() => {});
      case 'refuse':
        throw new SeamsError('input', 'Not text.');
      default:
        return JSON.stringify({ threadId, jobsSeen });
    }
  },
  { takesTurns: false },
);
