import type * as vscode from 'vscode';
import type { Span } from '../../core/document.js';
import { messageOf } from '../../core/errors.js';
import type { Plots } from '../../core/plots/plots.js';
import type { Position, ToPage } from '../../webview/messages.js';
import { sourceOf } from '../documents/source.js';
import type { JobRunner } from '../jobs/job-runner.js';
import type { Outline } from '../outlines/outline.js';
import type { OutlineState } from '../outlines/outlines.js';

interface Made extends Plots {
  /** The outline of the same text, which leads from the plots' offsets to those of the present text. */
  readonly outline: Outline;
  readonly units: readonly Span[];
  /** Names the text and settings behind the curves. */
  readonly basis: string;
  readonly version: number;
}

/** Makes one document's plots, after each new outline and from the analysis that the worker has for it. */
export class Feed {
  readonly document: vscode.TextDocument;
  readonly #worker: JobRunner;
  readonly #onChange: () => void;
  #run: { outline: Outline; controller: AbortController; problem?: string } | undefined;
  #made: Made | undefined;
  #sent: Made | undefined;

  constructor(document: vscode.TextDocument, worker: JobRunner, onChange: () => void) {
    this.document = document;
    this.#worker = worker;
    this.#onChange = onChange;
  }

  get hasPlots(): boolean {
    return this.#made !== undefined;
  }

  get isStale(): boolean {
    return this.#made?.version !== this.document.version;
  }

  get problem(): string | undefined {
    return this.#run?.problem;
  }

  /** Starts or stops work as the outline requires, and returns what the page has not been told. */
  update(state: OutlineState | undefined): ToPage | undefined {
    const outline = state?.outline;
    if (!outline) this.#made = undefined;
    if (!outline || outline.isStale || state.isRunning || state.problem !== undefined) this.stop();
    else if (outline !== this.#run?.outline && outline !== this.#made?.outline) void this.#make(outline);

    const [sent, made] = [this.#sent, this.#made];
    if (made === sent) return undefined;
    this.#sent = made;
    if (!made) return { type: 'clear' };
    return {
      type: 'plots',
      curves: made.curves === sent?.curves ? undefined : made.curves,
      solution: made.solution,
    };
  }

  /** For a new page. */
  resend(): void {
    this.#sent = undefined;
  }

  stop(): void {
    this.#run?.controller.abort();
    this.#run = undefined;
  }

  positionOf({ selection, visibleRanges }: vscode.TextEditor): Position | undefined {
    if (!this.#made || this.isStale) return undefined;
    const { outline, units } = this.#made;
    const unitAt = (position = selection.active): number =>
      Math.max(0, outline.indexAt(units, this.document.offsetAt(position)));
    return {
      cursor: unitAt(),
      first: unitAt(visibleRanges.at(0)?.start),
      last: unitAt(visibleRanges.at(-1)?.end),
    };
  }

  /** Where a gap of the plots lies in the present text. */
  locate(gap: number): vscode.Position | undefined {
    const unit = this.#made?.units.at(gap);
    return unit && this.document.positionAt(this.#made!.outline.locate(unit.start));
  }

  async #make(outline: Outline): Promise<void> {
    this.stop();
    const run = (this.#run = { outline, controller: new AbortController() });
    const { signal } = run.controller;
    const { version } = this.document;
    try {
      const source = sourceOf(this.document);
      const solution = await this.#worker.run('plotSolution', source, { signal });
      // Corrections reach the curves through the places where a cut is forced or allowed.
      const places = [solution.forced, solution.gain.gaps];
      const basis = JSON.stringify([version, { ...source.options, penalty: undefined }, places]);
      const kept = this.#made?.basis === basis ? this.#made.curves : undefined;
      const curves = kept ?? (await this.#worker.run('plotCurves', source, { signal }));
      signal.throwIfAborted();
      const units = curves.offsets.map((start) => ({ start, end: start }));
      this.#made = { curves, solution, outline, units, basis, version };
    } catch (error) {
      if (signal.aborted) return;
      this.#run = { ...run, problem: messageOf(error) };
    }
    this.#onChange();
  }
}
