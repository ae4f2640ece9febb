import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Excerpt } from '../../../core/chunks/chunk.js';
import { SeamsError } from '../../../core/errors.js';
import type { Options } from '../../../core/options/options.js';
import type { ChunkOptions } from '../../../node/chunks/chunker.js';
import { inPackage } from '../../../node/paths.js';
import { reportError } from '../../report.js';

const script = inPackage('dist/node/chunker.js');

export interface Setup {
  readonly options: Partial<Options>;
  readonly chunkOptions: ChunkOptions;
}

export interface Reply {
  readonly excerpts: Excerpt[];
  readonly exitCode: typeof process.exitCode;
}

/** Threads that each read and chunk one file at a time. A call that finds none idle starts another. */
export class ChunkPool {
  readonly #setup: Setup;
  readonly #all: Worker[] = [];
  readonly #idle: Worker[] = [];

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** A thread that dies, as from lack of memory, fails its file alone. */
  async chunk(file: string): Promise<Excerpt[]> {
    const thread = this.#idle.pop() ?? this.#start();
    thread.postMessage(file);
    try {
      const [{ excerpts, exitCode }] = (await once(thread, 'message')) as [Reply];
      process.exitCode ||= exitCode;
      this.#idle.push(thread);
      return excerpts;
    } catch (error) {
      // An error loses its class between threads, but keeps its fields.
      const { kind, message } = error as SeamsError;
      if (kind === 'usage') throw new SeamsError(kind, message);
      reportError(error, file);
      return [];
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#all.map((thread) => thread.terminate()));
  }

  #start(): Worker {
    const thread = new Worker(script, { name: 'Seams chunker', workerData: this.#setup });
    this.#all.push(thread);
    return thread;
  }
}
