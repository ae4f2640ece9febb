import type uPlot from 'uplot';
import { countUpTo } from '../core/lists/sorted.js';
import type { Curve } from '../core/plots/plots.js';
import type { Axis } from './axis.js';

/** Each is a variable of the style sheet. */
export type Colour = 'accent' | 'muted' | 'penalty' | 'rival' | 'grid' | 'tint' | 'paper';

export function colourOf(name: Colour): string {
  return getComputedStyle(document.body).getPropertyValue(`--${name}`);
}

export type Scale = Pick<Axis, 'at' | 'gapAt' | 'range'>;

/** The points of a curve that fall within a few pixels of each other. */
interface Column {
  x: number;
  low: number;
  high: number;
  total: number;
  count: number;
}

/** Draws marks in CSS pixels. Dense points are gathered into columns, so a book needs no more strokes than a note. */
export class Painter {
  readonly #plot: uPlot;
  readonly #pen: CanvasRenderingContext2D;
  readonly #scale: Scale;
  readonly #width: number;
  readonly #height: number;

  static paint(plot: uPlot, scale: Scale, draw: (painter: Painter) => void): void {
    const { ctx, bbox } = plot;
    ctx.save();
    ctx.translate(bbox.left, bbox.top);
    ctx.scale(devicePixelRatio, devicePixelRatio);
    draw(new Painter(plot, scale));
    ctx.restore();
  }

  private constructor(plot: uPlot, scale: Scale) {
    this.#plot = plot;
    this.#pen = plot.ctx;
    this.#scale = scale;
    this.#width = plot.bbox.width / devicePixelRatio;
    this.#height = plot.bbox.height / devicePixelRatio;
    this.#pen.lineJoin = 'round';
    this.#pen.beginPath();
    this.#pen.rect(0, -10, this.#width, this.#height + 10);
    this.#pen.clip();
  }

  /** Whether marks at these gaps can be told apart. */
  hasRoomFor(gaps: readonly number[]): boolean {
    return this.#spacing(gaps) >= 12;
  }

  /** Tints every second segment, as the editor does, unless they are too narrow to tell apart. */
  bands(edges: readonly number[]): void {
    if (!this.hasRoomFor(edges)) return;
    this.#fill('tint', 1, (pen) => {
      for (const index of this.#inView(edges)) {
        if (index % 2 === 0 || index === edges.length - 1) continue;
        const left = this.#x(edges[index]);
        pen.rect(left, 0, this.#x(edges[index + 1]) - left, this.#height);
      }
    });
  }

  /** Where points are dense, the line is their mean and a band is their range. */
  line(curve: Curve, colour: Colour): void {
    const columns = this.#columns(curve, 3);
    this.#fill(colour, 0.16, (pen) => {
      for (const { x, high } of columns) pen.lineTo(x, this.#y(high));
      for (const { x, low } of columns.toReversed()) pen.lineTo(x, this.#y(low));
    });
    this.#stroke(colour, 1.6, (pen) => {
      for (const { x, total, count } of columns) pen.lineTo(x, this.#y(total / count));
    });
    if (curve.gaps.length === 1) this.dots(curve, colour);
  }

  /** A bar from zero for each point. */
  bars(curve: Curve, colour: Colour, opacity: number, among = curve.gaps): void {
    const width = Math.max(1, Math.min(4, Math.floor(this.#spacing(among) / 3)));
    this.#fill(colour, opacity, (pen) => {
      for (const { x, low, high } of this.#columns(curve, 1)) {
        const top = this.#y(Math.max(0, high));
        pen.rect(Math.round(x - width / 2), top, width, Math.max(1, this.#y(Math.min(0, low)) - top));
      }
    });
  }

  dots({ gaps, values }: Curve, colour: Colour, style: 'solid' | 'hollow' = 'solid', among = gaps): void {
    const radius = Math.max(1.4, Math.min(4, this.#spacing(among) / 2.5));
    const trace = (pen: CanvasRenderingContext2D): void => {
      for (const index of this.#inView(gaps)) {
        const [x, y] = [this.#x(gaps[index]), this.#y(values[index])];
        pen.moveTo(x + radius, y);
        pen.arc(x, y, radius, 0, 2 * Math.PI);
      }
    };
    this.#fill(style === 'solid' ? colour : 'paper', 1, trace);
    if (style === 'hollow') this.#stroke(colour, 1.2, trace);
  }

  /** A small triangle above each gap. */
  flags(gaps: readonly number[], colour: Colour): void {
    const size = Math.max(1.5, Math.min(4.5, this.#spacing(gaps) / 3));
    this.#fill(colour, 1, (pen) => {
      for (const index of this.#inView(gaps)) {
        const x = this.#x(gaps[index]);
        pen.moveTo(x - size, -8);
        pen.lineTo(x + size, -8);
        pen.lineTo(x, -8 + 1.7 * size);
      }
    });
  }

  level(value: number | undefined, colour: Colour): void {
    if (value === undefined) return;
    this.#pen.setLineDash([6, 4]);
    this.#stroke(colour, 1.6, (pen) => {
      pen.moveTo(0, this.#y(value));
      pen.lineTo(this.#width, this.#y(value));
    });
    this.#pen.setLineDash([]);
  }

  /** The length of each segment, as a level across it. */
  steps(edges: readonly number[], colour: Colour, style: 'filled' | 'outline'): void {
    const trace = (pen: CanvasRenderingContext2D): void => {
      for (const index of this.#inView(edges).filter((index) => index < edges.length - 1)) {
        const [left, right] = [this.#x(edges[index]), this.#x(edges[index + 1])];
        const top = this.#y(edges[index + 1] - edges[index]);
        if (style === 'filled')
          pen.rect(left, top, right - left - (right - left > 6 ? 1 : 0), this.#y(0) - top);
        else for (const x of [left, right]) pen.lineTo(x, top);
      }
    };
    if (style === 'filled') this.#fill(colour, 0.5, trace);
    else this.#stroke(colour, this.hasRoomFor(edges) ? 1.6 : 0.5, trace);
  }

  /** A mark at one height for each point, as strong as its value, which is a share. */
  row(curve: Curve, height: number, colour: Colour, among: readonly number[]): void {
    const spacing = this.#spacing(among);
    const tall = Math.max(1, Math.min(8, this.#y(0) - this.#y(1) - 2));
    const wide = Math.max(2, Math.min(tall, spacing - 1));
    this.#pen.fillStyle = colourOf(colour);
    for (const { x, total } of this.#columns(curve, 2, 0.5)) {
      this.#pen.globalAlpha = Math.min(1, 0.08 + total / Math.max(1, 2 / spacing));
      this.#pen.fillRect(x - wide / 2, this.#y(height) - tall / 2, wide, tall);
    }
    this.#pen.globalAlpha = 1;
  }

  #columns({ gaps, values }: Curve, width: number, intoUnit = 0): Column[] {
    const columns: Column[] = [];
    for (const index of this.#inView(gaps)) {
      const [left, value] = [this.#x(gaps[index]), values[index]];
      const x = intoUnit > 0 ? left + intoUnit * (this.#x(gaps[index] + 1) - left) : left;
      const last = columns.at(-1);
      if (last && Math.floor(last.x / width) === Math.floor(x / width)) {
        last.low = Math.min(last.low, value);
        last.high = Math.max(last.high, value);
        last.total += value;
        last.count++;
      } else columns.push({ x, low: value, high: value, total: value, count: 1 });
    }
    return columns;
  }

  /** The indices of the gaps in view, and of one more on each side. */
  #inView(gaps: readonly number[]): number[] {
    const [first, last] = this.#bounds(gaps);
    const indices: number[] = [];
    for (let index = first; index < last; index++) indices.push(index);
    return indices;
  }

  #bounds(gaps: readonly number[]): [number, number] {
    const [from, to] = this.#scale.range.map((position) => countUpTo(gaps, this.#scale.gapAt(position)));
    return [Math.max(0, from - 1), Math.min(gaps.length, to + 1)];
  }

  #spacing(gaps: readonly number[]): number {
    const [first, last] = this.#bounds(gaps);
    return this.#width / (last - first);
  }

  #x(gap: number): number {
    const [from, to] = this.#scale.range;
    return (this.#width * (this.#scale.at(gap) - from)) / (to - from);
  }

  #y(value: number): number {
    return this.#plot.valToPos(value, 'y');
  }

  #fill(colour: Colour, opacity: number, trace: (pen: CanvasRenderingContext2D) => void): void {
    const pen = this.#pen;
    pen.beginPath();
    trace(pen);
    pen.fillStyle = colourOf(colour);
    pen.globalAlpha = opacity;
    pen.fill();
    pen.globalAlpha = 1;
  }

  #stroke(colour: Colour, width: number, trace: (pen: CanvasRenderingContext2D) => void): void {
    const pen = this.#pen;
    pen.beginPath();
    trace(pen);
    pen.strokeStyle = colourOf(colour);
    pen.lineWidth = width;
    pen.stroke();
  }
}
