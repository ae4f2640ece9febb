import * as vscode from 'vscode';
import { messageOf } from '../../core/errors.js';
import { isCostly } from '../../core/options/options.js';
import type { JobControls } from '../../worker/client.js';
import { scopeOf, sourceOf } from '../documents/source.js';
import type { JobRunner } from '../jobs/job-runner.js';
import { LiveOutline } from './live-outline.js';
import type { Outline } from './outline.js';

export type OutlineState = Pick<LiveOutline, 'outline' | 'problem' | 'isRunning' | 'isOnDemand'>;

/** The documents that the user has segmented. Every feature reads its outlines from here. */
export class Outlines {
  readonly #live = new Map<vscode.TextDocument, LiveOutline>();
  readonly #changed = new vscode.EventEmitter<vscode.TextDocument>();
  readonly #worker: JobRunner;
  readonly #onError: (error: unknown) => void;
  readonly #subscriptions: vscode.Disposable;
  #reportedProblem: string | undefined;

  /** Fires on every change of state, a keystroke included. `outline` is a new object only after a refresh. */
  readonly onDidChange: vscode.Event<vscode.TextDocument> = this.#changed.event;

  constructor(worker: JobRunner, onError: (error: unknown) => void) {
    this.#worker = worker;
    this.#onError = onError;
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.#live.get(document)?.follow(contentChanges);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        for (const [document, live] of this.#live) {
          if (event.affectsConfiguration('seams', scopeOf(document))) live.refreshInBackground();
        }
      }),
      // A change of language arrives as a close and an open of a document that was never closed.
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document.isClosed) this.clear(document);
      }),
      vscode.workspace.onDidOpenTextDocument((document) => this.refreshUnasked(document)),
    );
  }

  stateOf(document: vscode.TextDocument): OutlineState | undefined {
    return this.#live.get(document);
  }

  /** Segments the document now, and again after every change until it is cleared or closed. */
  async segment(document: vscode.TextDocument, controls?: JobControls): Promise<Outline> {
    // A command may outlast its document, and then no event would come to end the tracking.
    if (document.isClosed) throw new DOMException('The document was closed.', 'AbortError');
    const live = this.#live.get(document) ?? this.#track(document);
    try {
      return await live.refresh(controls);
    } catch (error) {
      if (controls?.signal?.aborted && !live.outline) this.clear(document);
      throw error;
    }
  }

  /** To look at a document is not to ask for minutes of work, or to send it to a service. */
  async segmentUnasked(document: vscode.TextDocument): Promise<void> {
    if (!this.#live.has(document) && !isCostly(sourceOf(document).options)) await this.segment(document);
  }

  /** Solves again, if the document is segmented. */
  refresh(document: vscode.TextDocument): void {
    this.#live.get(document)?.refreshInBackground();
  }

  /** The same, unless a costly source would have to embed edited text. */
  refreshUnasked(document: vscode.TextDocument): void {
    const live = this.#live.get(document);
    if (!live?.isOnDemand || live.isRunning || live.outline?.isStale === false) this.refresh(document);
  }

  clear(document: vscode.TextDocument): void {
    this.#live.get(document)?.dispose();
    if (this.#live.delete(document)) this.#announce(document);
  }

  dispose(): void {
    this.#subscriptions.dispose();
    for (const document of this.#live.keys()) this.clear(document);
  }

  #track(document: vscode.TextDocument): LiveOutline {
    const live = new LiveOutline(document, {
      worker: this.#worker,
      onChange: () => this.#announce(document),
      onError: (error) => this.#reportOnce(error),
    });
    this.#live.set(document, live);
    return live;
  }

  #announce(document: vscode.TextDocument): void {
    const persists = [...this.#live.values()].some(({ problem }) => problem === this.#reportedProblem);
    if (!persists) this.#reportedProblem = undefined;
    this.#changed.fire(document);
  }

  /** One bad setting fails every document, after every edit. It is reported once for as long as it lasts. */
  #reportOnce(error: unknown): void {
    if (messageOf(error) === this.#reportedProblem) return;
    this.#reportedProblem = messageOf(error);
    this.#onError(error);
  }
}
