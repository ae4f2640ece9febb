import { Worker } from 'node:worker_threads';
import type { Batch } from '../../core/boundaries/batches.js';
import type { BoundaryNetwork } from '../../core/boundaries/evidence.js';
import { messageOf, SeamsError } from '../../core/errors.js';
import { inPackage } from '../paths.js';

const script = inPackage('dist/node/network.js');

interface Request {
  readonly resolve: (odds: Float32Array) => void;
  readonly reject: (error: Error) => void;
}

/** Runs the network on a thread that keeps the process alive only while it has work, and is replaced if it dies. */
export class ThreadedNetwork implements BoundaryNetwork {
  #thread: Worker | undefined;
  readonly #requests: Request[] = [];

  prepare(): void {
    this.#thread ??= this.#start();
  }

  weigh(batch: Batch): Promise<Float32Array> {
    const thread = (this.#thread ??= this.#start());
    thread.ref();
    thread.postMessage(batch, [batch.features.buffer, batch.cues.buffer, batch.rows.buffer]);
    return new Promise((resolve, reject) => this.#requests.push({ resolve, reject }));
  }

  #start(): Worker {
    // The caller's own flags, such as --input-type, can stop a thread from starting.
    const thread = new Worker(script, { name: 'Seams boundaries', execArgv: [] });
    let cause: unknown = 'its thread was ended';
    thread.on('message', (odds: Float32Array) => {
      this.#requests.shift()?.resolve(odds);
      if (this.#requests.length === 0) thread.unref();
    });
    thread.on('error', (error) => (cause = error));
    thread.on('exit', () => {
      this.#thread = undefined;
      for (const { reject } of this.#requests.splice(0)) reject(failureOf(cause));
    });
    thread.unref();
    return thread;
  }
}

function failureOf(cause: unknown): SeamsError {
  // An error loses its class between threads, but keeps its fields.
  const message = (cause as Partial<SeamsError>).kind
    ? messageOf(cause)
    : `The boundary model stopped unexpectedly (${messageOf(cause)}). Try again.`;
  return new SeamsError('resource', message, { cause });
}
