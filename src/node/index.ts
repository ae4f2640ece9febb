import { analyze } from '../core/analysis/analyze.js';
import { SeamsError } from '../core/errors.js';
import { read } from '../core/formats/read.js';
import { resolveOptions, type Options } from '../core/options.js';
import { segment } from '../core/segmentation/segment.js';
import type { Segmentation } from '../core/segmentation/segmentation.js';
import { loadModel } from './model.js';

export { SeamsError, type ErrorKind } from '../core/errors.js';
export type { Options } from '../core/options.js';
export type { OutlineNode, Section, Segment, Segmentation } from '../core/segmentation/segmentation.js';

/** Divides a text into titled segments and an outline. Offsets count UTF-16 units, after any byte order mark. */
export async function segmentText(text: string, options?: Partial<Options>): Promise<Segmentation> {
  if (typeof text !== 'string') throw new SeamsError('usage', 'segmentText takes the text as a string.');
  const resolved = resolveOptions(options);
  const [document, model] = await Promise.all([read(text, resolved), loadModel()]);
  return segment(await analyze(document, resolved, model), resolved);
}
