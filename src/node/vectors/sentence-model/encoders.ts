import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf, SeamsError } from '../../../core/errors.js';
import { inPackage } from '../../paths.js';
import type { Embed } from '../embed-missing.js';
import type { LocalModel } from './locate.js';

const script = inPackage('dist/node/encoder.js');
const TEXTS_PER_MESSAGE = 8;
/** A thread takes about as long to start as these take to embed. */
const TEXTS_PER_THREAD = 100;
const IDLE_MS = 60_000;

/** Threads that wait for more work, each with the fingerprint of the model that it holds. */
const idle = new Map<Worker, { readonly fingerprint: string; readonly timer: NodeJS.Timeout }>();

/** Embeds on a thread for each core. Each has a single-threaded runtime, so their number changes no vector. */
export function encoderOf(model: LocalModel): Embed {
  return (texts, keep, signal) => {
    const waiting = [...texts];
    const work = async (): Promise<void> => {
      const thread = acquire(model);
      const ended = new AbortController();
      const onExit = (): void => ended.abort();
      thread.once('exit', onExit);
      const stopped = AbortSignal.any([signal, ended.signal]);
      try {
        while (waiting.length > 0) {
          const batch = waiting.splice(-TEXTS_PER_MESSAGE);
          thread.postMessage(batch);
          const [vectors] = (await once(thread, 'message', { signal: stopped })) as [Float32Array[]];
          batch.forEach((text, index) => keep(text, vectors[index]));
        }
        release(thread, model);
      } catch (cause) {
        void thread.terminate();
        const message = isCrash(cause)
          ? 'The sentence model stopped unexpectedly. Try again.'
          : `The model in ${model.folder} cannot be run (${messageOf(cause)}). Replace or delete it.`;
        throw new SeamsError('resource', message, { cause });
      } finally {
        thread.off('exit', onExit);
      }
    };
    const threads = Math.min(availableParallelism(), threadsThatFit(model), texts.length / TEXTS_PER_THREAD);
    return Promise.all(Array.from({ length: Math.ceil(threads) }, work));
  };
}

/** In a quarter of the memory. Each thread has a runtime, and loading leaves it five or six copies of the weights. */
function threadsThatFit({ recipe }: LocalModel): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return memory / 4 / (2 ** 27 + 5.5 * recipe.weightBytes);
}

/** A thread that was ended, or ran out of memory, says nothing about its model. */
function isCrash(cause: unknown): boolean {
  const { code } = cause as NodeJS.ErrnoException;
  return code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY';
}

function acquire(model: LocalModel): Worker {
  for (const [thread, { fingerprint, timer }] of idle) {
    if (fingerprint !== model.fingerprint) continue;
    idle.delete(thread);
    clearTimeout(timer);
    thread.ref();
    return thread;
  }
  // The caller's own flags, such as --input-type, can stop a thread from starting.
  const thread = new Worker(script, { name: 'Seams encoder', workerData: model, execArgv: [] });
  // A thread can fail after its work was given up, and an error without a listener would end the process.
  return thread.on('error', () => undefined).on('exit', () => idle.delete(thread));
}

/** An idle thread does not keep the process alive. */
function release(thread: Worker, { fingerprint }: LocalModel): void {
  const timer = setTimeout(() => {
    idle.delete(thread);
    void thread.terminate();
  }, IDLE_MS);
  idle.set(thread, { fingerprint, timer: timer.unref() });
  thread.unref();
}
