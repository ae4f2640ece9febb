import { Worker } from 'node:worker_threads';
import { messageOf } from '../core/errors.js';
import type { Progress } from '../core/progress.js';
import type { JobRequest, Outcome, Reply, Request, Source } from './messages.js';

export interface Death {
  readonly type: 'died';
  readonly reason: string;
  readonly cause?: NodeJS.ErrnoException;
}

/** One worker thread, from its start to its death. Give it one job at a time. */
export class Thread {
  readonly #worker: Worker;
  #job: { readonly onProgress: Progress; readonly finish: (outcome: Outcome | Death) => void } | undefined;
  #alive = true;
  #lastSent: Source | undefined;

  constructor(script: string | URL, heapMb: number) {
    this.#worker = new Worker(script, { name: 'Seams', resourceLimits: { maxOldGenerationSizeMb: heapMb } });
    this.#worker.on('message', (reply: Reply) => {
      if (reply.type === 'progress') this.#job?.onProgress(reply.stage, reply.fraction);
      else this.#finish(reply);
    });
    this.#worker.on('messageerror', (error) => this.stop(messageOf(error), error));
    this.#worker.on('error', (error) => this.stop(messageOf(error), error));
    this.#worker.on('exit', (code) => this.stop(`exit code ${code}`));
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** Always resolves, whatever happens to the thread. */
  perform(request: JobRequest, onProgress: Progress): Promise<Outcome | Death> {
    return new Promise((finish) => {
      this.#job = { onProgress, finish };
      this.send(request);
    });
  }

  /** Copying a book to the worker for each step of the penalty would take a good part of that step. */
  send(request: Request): void {
    const last = this.#lastSent;
    this.#lastSent = request.type === 'job' ? request.source : undefined;
    this.#worker.postMessage(
      request.type === 'job' && last && hasSameContent(last, request.source)
        ? { ...request, source: { ...request.source, text: '', original: undefined }, repeatsContent: true }
        : request,
    );
  }

  stop(reason: string, cause?: Error): void {
    this.#alive = false;
    this.#lastSent = undefined;
    this.#finish({ type: 'died', reason, cause });
    void this.#worker.terminate();
  }

  #finish(outcome: Outcome | Death): void {
    this.#job?.finish(outcome);
    this.#job = undefined;
  }
}

function hasSameContent(a: Source, b: Source): boolean {
  return a.original === b.original && a.text === b.text;
}
