import type { Side } from '../anchors/likeness.js';
import type { Anchor, Correction, Split } from '../corrections/correction.js';
import type { SolveOptions } from '../options/options.js';
import type { Outliner } from '../outline/outliner.js';
import { layOver } from '../overlay/overlay.js';
import { isInForce, isPlaced, place, type Placed } from '../overlay/placement.js';
import type { Cuts } from '../segmentation/cuts.js';
import { markAt } from '../text/units.js';

type Boundaries = Map<number, Split['level']>;

/** A list of corrections that is being changed, and the boundaries that it should give. */
export class Revision {
  corrections: Correction[];
  /** The boundaries that the finished list must give. At first they are those that it gives now. */
  readonly wanted: Boundaries;
  readonly #outliner: Outliner;
  readonly #uncorrected: Cuts;

  constructor(outliner: Outliner, options: SolveOptions) {
    this.#outliner = outliner;
    this.#uncorrected = outliner.uncorrected(options).cuts;
    this.corrections = [...(options.corrections ?? [])];
    this.wanted = this.boundaries();
  }

  anchorAt(gap: number, side: Side = 'after'): Anchor {
    return this.#outliner.anchors.at(gap, side);
  }

  placed(): Placed[] {
    return place(this.#outliner.anchors, this.corrections).filter(isInForce);
  }

  pinsAt(gap: number): Placed[] {
    return this.placed().filter(({ correction, start }) => correction.kind !== 'merge' && start === gap);
  }

  /** The boundaries that the list gives as it stands. */
  boundaries(): Boundaries {
    const { cuts } = layOver(this.#outliner.analysis, this.#uncorrected, this.placed());
    return new Map([
      ...cuts.segments.map((gap) => [gap, 'segment'] as const),
      ...cuts.subsections.map((gap) => [gap, 'subsection'] as const),
    ]);
  }

  /** False if the gap is pinned already. */
  pin(gap: number, level: Split['level']): boolean {
    const holds = ({ correction }: Placed): boolean =>
      level === 'subsection' || ('level' in correction && correction.level !== 'subsection');
    if (this.pinsAt(gap).some(holds)) return false;
    this.add({ kind: 'split', level, at: this.anchorAt(gap) }, gap);
    return true;
  }

  /** Allows no cut between the wanted boundaries on each side of a gap. */
  joinAround(gap: number): void {
    const { units } = this.#outliner.analysis;
    const edges = [...this.wanted.keys(), units.length].sort((a, b) => a - b);
    const [start, end] = [edges.findLast((edge) => edge < gap)!, edges.find((edge) => edge > gap)!];
    this.remove(
      this.placed().filter(
        (other) => other.correction.kind === 'merge' && start <= other.start && (other.end ?? end) <= end,
      ),
    );
    const headings = new Set<string>();
    for (let inner = start + 1; inner < end; inner++) {
      const mark = markAt(units, inner);
      if (mark) headings.add(mark.title);
    }
    const [at, to] = [this.anchorAt(start), this.anchorAt(end, 'before')];
    this.add({ kind: 'merge', at, to, headings: [...headings] }, start);
  }

  /** Taking a correction away can bring back a cut that it had removed. This adds what keeps the rest as wanted. */
  settle(): Correction[] {
    for (const [gap, level] of this.boundaries()) {
      const wanted = this.wanted.get(gap);
      if (wanted !== level && wanted !== 'segment') this.joinAround(gap);
    }
    const present = this.boundaries();
    for (const [gap, level] of this.wanted) if (present.get(gap) !== level) this.pin(gap, level);
    return this.corrections;
  }

  /** The list is kept in the order of the text. */
  add(correction: Correction, gap: number): void {
    const next = place(this.#outliner.anchors, this.corrections).find(
      (other) => isPlaced(other) && other.start > gap,
    );
    const index = next ? this.corrections.indexOf(next.correction) : this.corrections.length;
    this.corrections.splice(index, 0, correction);
  }

  remove(placed: readonly Placed[]): void {
    this.corrections = this.corrections.filter(
      (kept) => !placed.some(({ correction }) => correction === kept),
    );
  }
}
