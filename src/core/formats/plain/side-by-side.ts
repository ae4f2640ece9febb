/* `pdftotext -layout` prints a page's columns side by side, so that one line of the file holds a line of each. */
import { splitColumns, type Piece } from './columns.js';
import { runsOf, type SourceLine } from './line.js';

export interface ColumnLine extends SourceLine {
  /** Its place in reading order, if its page has columns. */
  readonly turn?: number;
}

interface Cell extends Piece {
  readonly line: SourceLine;
  /** Counts blank lines too. */
  readonly row: number;
}

/** The lines in reading order, those of pages with columns divided at the gutter. */
export function inReadingOrder(lines: readonly SourceLine[]): ColumnLine[] {
  return runsOf(lines, (a, b) => a.page === b.page).flatMap((page) => {
    let row = 0;
    const columns = splitColumns(page.map((line) => cellsOf(line, (row += 1 + line.blanksBefore))));
    if (columns.length === 1) return page;
    let turn = 0;
    return columns.flatMap((column) =>
      column.map((cells, index): ColumnLine => {
        const { line, left, row } = cells[0];
        const [from, to] = [left - line.indent, cells[cells.length - 1].right - line.indent];
        const blanksBefore = index === 0 ? 1 : row - column[index - 1][0].row - 1;
        const text = line.text.slice(from, to);
        return {
          start: line.start + from,
          end: line.start + to,
          text,
          indent: 0,
          blanksBefore,
          page: line.page,
          turn: turn++,
        };
      }),
    );
  });
}

function cellsOf(line: SourceLine, row: number): Cell[] {
  return Array.from(
    line.text.matchAll(/[^\s\p{Cc}]+(?:\p{Cc}* {1,2}[^\s\p{Cc}]+)*/gu),
    ({ 0: text, index }) => {
      const left = line.indent + index;
      return { text, left, right: left + text.length, line, row };
    },
  );
}
