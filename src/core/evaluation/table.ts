import type { Evaluation } from './evaluate.js';

export type NamedEvaluation = Evaluation & { readonly set: string };

const columns: readonly [heading: string, key: keyof Evaluation, decimals: number][] = [
  ['documents', 'documents', 0],
  ['never-cut Pk', 'neverCutPk', 1],
  ['Pk', 'pk', 1],
  ['WindowDiff', 'windowDiff', 1],
  ['exact F1', 'exactF1', 1],
  ['near F1', 'nearF1', 1],
  ['cuts/true', 'cutRatio', 2],
];

export function toTable(rows: readonly NamedEvaluation[]): string {
  const width = Math.max(3, ...rows.map(({ set }) => set.length));
  const line = (name: string, cells: readonly string[]): string =>
    `${[name.padEnd(width), ...cells.map((cell, at) => cell.padStart(Math.max(5, columns[at][0].length)))].join('  ')}\n`;
  const cellsOf = (row: Evaluation): string[] =>
    columns.map(([, key, decimals]) => (Number.isFinite(row[key]) ? row[key].toFixed(decimals) : '-'));
  return (
    line(
      'set',
      columns.map(([heading]) => heading),
    ) + rows.map((row) => line(row.set, cellsOf(row))).join('')
  );
}
