export type Stage =
  'reading' | 'sentences' | 'download' | 'embedding' | 'vectors' | 'boundaries' | 'titles' | 'asking';

/** Called often during slow work, with the finished fraction of the current stage. */
export type Progress = (stage: Stage, fraction: number) => void;

export interface TaskControls {
  /** Aborting rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

/** How long work may keep the thread before it lets timers and messages run. */
const SLICE_MS = { cancellable: 25, otherwise: 200 };

/** One call's way to report progress and to be cancelled. All slow work is handed one. */
export class Task {
  readonly signal: AbortSignal | undefined;
  readonly report: Progress;
  #sliceStart = performance.now();

  constructor({ signal, onProgress = () => undefined }: TaskControls = {}) {
    this.signal = signal;
    this.report = onProgress;
  }

  /** Reports progress, and rejects if the task was cancelled. */
  step(stage: Stage, fraction: number): Promise<void> {
    if (!this.signal?.aborted) this.report(stage, fraction);
    return this.pause();
  }

  /** Rejects if the task was cancelled. A timer or a message can abort the signal only while the work waits. */
  async pause(): Promise<void> {
    if (performance.now() - this.#sliceStart > SLICE_MS[this.signal ? 'cancellable' : 'otherwise']) {
      await nextTurn();
      this.#sliceStart = performance.now();
    }
    this.signal?.throwIfAborted();
  }
}

/** A timer would wait for a millisecond or more, even with nothing else to run. */
async function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  port1.start();
  await new Promise((resolve) => port1.addEventListener('message', resolve));
  port1.close();
}

/** Work that yields wherever it may pause, so that a caller who cannot wait shares it with one who can. */
export type Steps<Result, Place = void> = Generator<Place, Result>;

export function atOnce<Result>(steps: Steps<Result, unknown>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

export async function withPauses<Result, Place>(
  steps: Steps<Result, Place>,
  pause: (place: Place) => Promise<void>,
): Promise<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await pause(step.value);
  }
}

/** Rejects as soon as the signal aborts, without waiting for the promise. */
export function untilAborted<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
