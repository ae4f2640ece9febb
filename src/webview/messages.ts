import type { Curves, Plots, Solution } from '../core/plots/plots.js';

/** What a page that stands alone carries in place of an editor. */
export interface Snapshot extends Plots {
  readonly name: string;
  /** A solution for each stop of the slider. */
  readonly stops: readonly Solution[];
}

export interface Status {
  /** Identifies the document, if there is one. */
  readonly key?: string;
  readonly name: string;
  /** Why there are no plots, or why they are out of date. */
  readonly notice?: string;
  readonly isStale?: boolean;
  readonly offersSegmenting?: boolean;
  /** Whether the penalty is the document's own, and so can be reset or saved. */
  readonly hasOwnPenalty?: boolean;
}

/** In units: where the editor's cursor is, and what it has on screen. */
export interface Position {
  readonly cursor: number;
  readonly first: number;
  readonly last: number;
}

/** What the editor keeps for a page that is hidden or reloaded. */
export interface SavedState {
  readonly key?: string;
  readonly zoom?: readonly [number, number];
}

export type ToPage =
  | { readonly type: 'status'; readonly status: Status }
  /** The curves hold the whole text, so they are left out if the page has them. */
  | { readonly type: 'plots'; readonly curves?: Curves; readonly solution: Solution }
  /** A part of the `texts` of the next curves, which then come without them. */
  | { readonly type: 'texts'; readonly texts: readonly string[] }
  | { readonly type: 'clear' }
  | { readonly type: 'position'; readonly position?: Position };

export type FromPage =
  | { readonly type: 'ready' | 'segment' | 'savePenalty' | 'resetPenalty' }
  | { readonly type: 'penalty'; readonly penalty: number }
  | { readonly type: 'reveal'; readonly gap: number };
