import { countUpTo } from '../core/lists/sorted.js';
import type { Curve } from '../core/plots/plots.js';
import type { Range } from './axis.js';
import type { Colour, Painter } from './painter.js';

/** What one plot shows and says. */
export interface Figure {
  readonly title: string;
  readonly caption: string;
  readonly legend?: readonly Key[];
  readonly height: number;
  readonly extent: Range;
  /** Whether its values are whole numbers. */
  readonly counts?: boolean;
  /** The gaps that the pointer and the arrow keys stop at. */
  readonly stops: readonly number[];
  /** For a plot that does not run along the document: what its axis counts, and how far. */
  readonly across?: { readonly label: string; readonly last: number };
  readonly draw: (painter: Painter) => void;
  readonly describe?: (gap: number) => string;
}

export interface Key {
  readonly mark: 'dot' | 'ring' | 'dash' | 'line' | 'block' | 'flag';
  readonly colour: Colour;
  readonly label: string;
}

/** What the plots of one curve have in common. */
export function along(
  curve: Curve,
  name: string,
  ...included: (number | undefined)[]
): Pick<Figure, 'height' | 'extent' | 'stops' | 'describe'> {
  return {
    height: 130,
    extent: extentOf(curve.values, ...included),
    stops: curve.gaps,
    describe: (gap) => {
      const index = indexOf(curve, gap);
      return index === undefined ? '' : `${name} ${curve.values[index].toFixed(2)}`;
    },
  };
}

export function extentOf(values: readonly number[], ...included: (number | undefined)[]): Range {
  const all = values.concat(included.filter((value) => value !== undefined));
  if (all.length === 0) return [0, 1];
  return [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
}

export function where({ gaps, values }: Curve, keeps: (index: number) => boolean): Curve {
  return { gaps: gaps.filter((_, index) => keeps(index)), values: values.filter((_, index) => keeps(index)) };
}

export function indexOf({ gaps }: Curve, gap: number): number | undefined {
  const index = countUpTo(gaps, gap) - 1;
  return gaps[index] === gap ? index : undefined;
}

export function penaltyKey(cost: number | undefined, label: string): Key[] {
  return cost === undefined
    ? []
    : [{ mark: 'dash', colour: 'penalty', label: `${label}: a cut needs ${cost.toFixed(2)}` }];
}

export function keyIf(marks: readonly number[], key: Key): Key[] {
  return marks.length > 0 ? [key] : [];
}
