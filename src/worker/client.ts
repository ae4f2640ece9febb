import { Queue } from '../core/queue.js';
import { untilAborted, type TaskControls } from '../core/task.js';
import { changeBetween } from '../core/text/change.js';
import { openRelay } from '../node/network/relay.js';
import { Thread } from '../node/threads/thread.js';
import type { Inputs, JobName, JobRequest, Request, Results, Source } from './messages.js';

export type JobControls = TaskControls;

export interface Limits {
  /** How long an unused worker, and the documents in it, are kept. */
  readonly idleMs: number;
  /** How long a cancelled job may take to stop before its worker counts as hung. */
  readonly cancelMs: number;
  /** Electron's threads share 4 GB of heap, and the whole extension host ends when that runs out. */
  readonly heapMb: number;
}

/**
 * Runs jobs in a worker that is started on demand. Jobs wait here, not in the worker,
 * so that a crash costs only the job that was running and a cancelled job is never sent.
 * They take turns, but a job that waits for the title model gives up its turn.
 */
export class WorkerClient {
  readonly #script: string | URL;
  readonly #limits: Limits;
  readonly #lifetime = new AbortController();
  readonly #queue = new Queue();
  #thread: Thread<Request, unknown> | undefined;
  #lastSent: Source | undefined;
  #openJobs = 0;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(
    script: string | URL,
    { idleMs = 300_000, cancelMs = 5_000, heapMb = 2048 }: Partial<Limits> = {},
  ) {
    this.#script = script;
    this.#limits = { idleMs, cancelMs, heapMb };
  }

  /** Aborting rejects the job at once. */
  async run<Name extends JobName>(
    name: Name,
    source: Inputs[Name],
    { signal, onProgress }: JobControls = {},
  ): Promise<Results[Name]> {
    const job = this.#queue.run((endTurn) => this.#perform(name, source, { signal, onProgress }, endTurn));
    return (await untilAborted(untilAborted(job, signal), this.#lifetime.signal)) as Results[Name];
  }

  /** Frees a document, after the jobs that are already waiting. */
  forget(key: string): void {
    const forgetting = this.#queue.run(() => {
      this.#lastSent = undefined;
      return this.#thread?.call({ type: 'forget', key });
    });
    // A worker that has died has forgotten everything.
    forgetting.catch(() => undefined);
  }

  /** Rejects every job, as if cancelled. */
  dispose(): void {
    this.#lifetime.abort();
    clearTimeout(this.#idleTimer);
    this.#stop('disposed');
  }

  async #perform(
    name: JobName,
    source: Source,
    { signal, onProgress }: JobControls,
    endTurn: () => void,
  ): Promise<unknown> {
    signal?.throwIfAborted();
    this.#lifetime.signal.throwIfAborted();
    clearTimeout(this.#idleTimer);
    if (!this.#thread?.alive) {
      this.#lastSent = undefined;
      const relay = openRelay();
      this.#thread = new Thread(this.#script, {
        name: 'The Seams worker',
        data: relay,
        ports: [relay],
        heapMb: this.#limits.heapMb,
      });
    }

    let hangTimer: NodeJS.Timeout | undefined;
    const watch = (): void => void (hangTimer = setTimeout(() => this.#stop('hung'), this.#limits.cancelMs));
    const stopWatching = (): void => {
      signal?.removeEventListener('abort', watch);
      clearTimeout(hangTimer);
    };
    signal?.addEventListener('abort', watch);
    this.#openJobs++;
    try {
      return await this.#thread.call(this.#requestFor(name, source), {
        signal,
        onProgress: (stage, fraction) => {
          if (stage === 'titles') {
            // From now on, a slow answer may be another job's doing.
            stopWatching();
            endTurn();
          }
          if (!signal?.aborted) onProgress?.(stage, fraction);
        },
      });
    } finally {
      stopWatching();
      if (--this.#openJobs === 0)
        this.#idleTimer = setTimeout(() => this.#stop('idle'), this.#limits.idleMs).unref();
    }
  }

  /** Copying a book to the worker for each edit, or step of the penalty, would hold up the host. */
  #requestFor(name: JobName, source: Source): JobRequest {
    const last = this.#lastSent;
    this.#lastSent = source;
    if (!last || last.original !== source.original) return { type: 'job', name, source };
    const change = changeBetween(last.text, source.text);
    return { type: 'job', name, source: { ...source, text: '', original: undefined }, change };
  }

  #stop(reason: string): void {
    this.#lastSent = undefined;
    this.#thread?.stop(reason);
  }
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
