import type * as vscode from 'vscode';
import { messageOf } from '../core/errors.js';
import { isCancellation, type JobControls, type WorkerClient } from '../worker/client.js';
import { Outline, type Edit } from './outline.js';
import { keyOf, sourceOf } from './source.js';

const typingPauseMs = 250;

interface Run {
  readonly controller: AbortController;
  /** Made since the run took its copy of the text. */
  readonly edits: (readonly Edit[])[];
}

export interface LiveOutlineHost {
  readonly worker: WorkerClient;
  readonly onChange: () => void;
  /** For a refresh that nobody awaits. */
  readonly onError: (error: unknown) => void;
}

/** Keeps one document's outline up to date. The newest refresh cancels any before it. */
export class LiveOutline {
  readonly #document: vscode.TextDocument;
  readonly #host: LiveOutlineHost;
  #outline: Outline | undefined;
  #problem: string | undefined;
  #run: Run | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(document: vscode.TextDocument, host: LiveOutlineHost) {
    this.#document = document;
    this.#host = host;
  }

  /** The last result. It stays in place while a newer one is made, and if that fails. */
  get outline(): Outline | undefined {
    return this.#outline;
  }

  /** Why the last refresh failed. */
  get problem(): string | undefined {
    return this.#problem;
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  async refresh({ signal, onProgress }: JobControls = {}): Promise<Outline> {
    this.#stop();
    const run: Run = { controller: new AbortController(), edits: [] };
    const stopped = signal ? AbortSignal.any([signal, run.controller.signal]) : run.controller.signal;
    this.#run = run;
    this.#host.onChange();
    try {
      const source = sourceOf(this.#document);
      const result = await this.#host.worker.run('segment', source, { signal: stopped, onProgress });
      stopped.throwIfAborted();
      const outline = new Outline(result, source.text);
      for (const edits of run.edits) outline.follow(edits);
      this.#outline = outline;
      this.#problem = undefined;
      if (outline.isStale) this.#refreshAfterPause();
      return outline;
    } catch (error) {
      if (!isCancellation(error)) this.#problem = messageOf(error);
      throw error;
    } finally {
      if (this.#run === run) this.#run = undefined;
      this.#host.onChange();
    }
  }

  refreshInBackground(): void {
    this.refresh().catch((error: unknown) => {
      if (!isCancellation(error)) this.#host.onError(error);
    });
  }

  follow(edits: readonly Edit[]): void {
    if (this.#run && !this.#outline) {
      // Let the first run finish, or someone who keeps typing would never see an outline.
      this.#run.edits.push(edits);
      return;
    }
    this.#stop();
    this.#outline?.follow(edits);
    this.#refreshAfterPause();
    this.#host.onChange();
  }

  dispose(): void {
    this.#stop();
    this.#host.worker.forget(keyOf(this.#document));
  }

  #refreshAfterPause(): void {
    this.#timer = setTimeout(() => this.refreshInBackground(), typingPauseMs);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#run?.controller.abort();
  }
}
