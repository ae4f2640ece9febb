import type { Excerpt } from '../../../core/chunks/chunk.js';
import type { Options } from '../../../core/options/options.js';
import type { Progress } from '../../../core/progress.js';
import type { Chunker } from '../../../node/chunks/chunker.js';
import { warnOfLostCorrections } from '../../corrections.js';
import { attempt, openInput } from '../../inputs.js';
import { warn } from '../../report.js';

/** A file that fails is reported, and has no chunks. */
export async function chunkOrReport(
  file: string,
  given: Partial<Options>,
  chunker: Chunker,
  progress?: Progress,
): Promise<Excerpt[]> {
  let excerpts: Excerpt[] = [];
  await attempt(file, async () => {
    const { document, options } = await openInput(file, given);
    const result = await chunker(document, options, progress);
    warnOfLostCorrections(result, file);
    excerpts = result.excerpts;
    if (excerpts.length === 0) warn('There is no text to chunk.', file);
  });
  return excerpts;
}
