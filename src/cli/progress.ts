import type { Progress, Stage } from '../core/progress.js';

const slowStages: Partial<Record<Stage, string>> = { download: 'downloading', embedding: 'embedding' };

/** On a terminal, shows the slow stages on one line, which is cleared when the work ends. */
export async function withProgress<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
  let shown = '';
  const show = (line: string): void => {
    if (line !== shown && process.stderr.isTTY) process.stderr.write(`\r\x1B[K${line}`);
    shown = line;
  };
  try {
    return await work((stage, fraction) =>
      show(stage in slowStages ? `seams: ${slowStages[stage]} ${Math.floor(100 * fraction)}%` : ''),
    );
  } finally {
    show('');
  }
}
