export function printRow(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(...headings: readonly string[]): void {
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => '---'));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
