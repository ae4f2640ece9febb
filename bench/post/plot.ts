/* Line plots in a grid, as SVG. */

export type Point = readonly [x: number, y: number];

export interface Panel {
  readonly title: string;
  /** In the order of the figure's `legend`. */
  readonly lines: readonly (readonly Point[])[];
  readonly xTicks: readonly number[];
}

export interface Figure {
  readonly panels: readonly Panel[];
  readonly columns: number;
  readonly legend: readonly string[];
  readonly xLabel: string;
  readonly yLabel: string;
  readonly logX?: boolean;
  /** Gives every panel the same y axis. */
  readonly shareY?: boolean;
}

const WIDTH = 840;
const PANEL_HEIGHT = 170;
const HEADER = 30;
const MARGIN = { left: 50, right: 20, top: 26, bottom: 26 };
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#555555'];

export function toSvg(figure: Figure): string {
  const { panels, columns, legend, xLabel, yLabel } = figure;
  const height = HEADER + PANEL_HEIGHT * Math.ceil(panels.length / columns) + 20;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="12">`,
    `<rect width="${WIDTH}" height="${height}" fill="white"/>`,
    label(10, 20, yLabel, 'start'),
    label(WIDTH / 2, height - 6, xLabel),
    ...legend.map((name, at) =>
      label(WIDTH - 90 * (legend.length - at), 20, `— ${name}`, 'start', COLOURS[at]),
    ),
    ...panels.flatMap((panel, index) => drawPanel(figure, panel, index)),
    '</svg>\n',
  ].join('\n');
}

function drawPanel({ panels, columns, logX, shareY }: Figure, panel: Panel, index: number): string[] {
  const left = ((index % columns) * WIDTH) / columns + MARGIN.left;
  const right = left + WIDTH / columns - MARGIN.left - MARGIN.right;
  const top = HEADER + Math.floor(index / columns) * PANEL_HEIGHT + MARGIN.top;
  const bottom = top + PANEL_HEIGHT - MARGIN.top - MARGIN.bottom;

  const warp = logX ? Math.log : (x: number): number => x;
  const xs = [...panel.xTicks, ...panel.lines.flat().map(([x]) => x)].map(warp);
  const [least, most] = [Math.min(...xs), Math.max(...xs)];
  const highest = Math.max(
    ...(shareY ? panels : [panel]).flatMap(({ lines }) => lines.flat().map(([, y]) => y)),
  );
  const magnitude = 10 ** Math.floor(Math.log10(highest));
  const ceiling = Math.ceil(highest / magnitude) * magnitude;
  const atX = (x: number): number => left + ((right - left) * (warp(x) - least)) / (most - least);
  const atY = (y: number): number => bottom - ((bottom - top) * y) / ceiling;

  return [
    label((left + right) / 2, top - 8, panel.title),
    ...[0, ceiling / 2, ceiling].flatMap((y) => [
      `<path d="M${left} ${atY(y)}H${right}" stroke="#ddd"/>`,
      label(left - 6, atY(y) + 4, String(Number(y.toPrecision(3))), 'end'),
    ]),
    ...panel.xTicks.map((x) => label(atX(x), bottom + 16, String(x))),
    ...panel.lines.map((line, at) => {
      const points = line.map(([x, y]) => `${atX(x).toFixed(1)},${atY(y).toFixed(1)}`).join(' ');
      return `<polyline points="${points}" fill="none" stroke="${COLOURS[at]}" opacity="0.8"/>`;
    }),
  ];
}

function label(x: number, y: number, text: string, anchor = 'middle', colour = '#222'): string {
  return `<text x="${x.toFixed()}" y="${y.toFixed()}" text-anchor="${anchor}" fill="${colour}">${text}</text>`;
}
