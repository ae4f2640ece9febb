import { formatTime } from '../core/export/place.js';
import { countUpTo } from '../core/lists/sorted.js';
import type { Curves } from '../core/plots/plots.js';

export type Range = readonly [from: number, to: number];

const FEWEST_UNITS = 6;

/** The axis that the plots share, in seconds for a recording and otherwise in units, and the part of it in view. */
export class Axis {
  readonly isTime: boolean;
  readonly whole: Range;
  readonly #positions: readonly number[];
  #range: Range;

  constructor({ times, texts }: Curves, zoom?: Range) {
    this.isTime = times !== undefined;
    this.#positions = times ?? Array.from({ length: texts.length + 1 }, (_, gap) => gap);
    this.#range = this.whole = [this.#positions[0], this.#positions[texts.length]];
    if (zoom) this.show(zoom);
  }

  get range(): Range {
    return this.#range;
  }

  get isZoomed(): boolean {
    return this.#range[0] > this.whole[0] || this.#range[1] < this.whole[1];
  }

  readonly at = (gap: number): number => this.#positions[gap];

  /** How far across the view a gap lies, from 0 to 1 if it is in view. */
  shareAt(gap: number): number {
    const [from, to] = this.#range;
    return (this.at(gap) - from) / (to - from);
  }

  /** The last gap at or before a position. */
  gapAt(position: number): number {
    return Math.max(0, countUpTo(this.#positions, position) - 1);
  }

  positionAt(share: number): number {
    const [from, to] = this.#range;
    return from + share * (to - from);
  }

  format(position: number): string {
    return this.isTime ? formatTime(position) : position.toLocaleString('en');
  }

  show([from, to]: Range): void {
    const [start, end] = this.whole;
    const width = Math.max(to - from, this.#narrowest);
    const left = Math.max(start, Math.min((from + to - width) / 2, end - width));
    this.#range = width >= end - start ? this.whole : [left, left + width];
  }

  /** Scales the width of the view, and keeps in place what lies `share` of the way across it. */
  zoom(factor: number, share = 0.5): void {
    const width = Math.max(this.#narrowest, (this.#range[1] - this.#range[0]) * factor);
    const from = this.positionAt(share) - share * width;
    this.show([from, from + width]);
  }

  pan(share: number): void {
    this.show([this.positionAt(share), this.positionAt(1 + share)]);
  }

  get #narrowest(): number {
    return ((this.whole[1] - this.whole[0]) * FEWEST_UNITS) / (this.#positions.length - 1);
  }
}
