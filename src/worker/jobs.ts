import type { Analysis } from '../core/analysis/analysis.js';
import { toSegmentFormat } from '../core/export/segment-format.js';
import type { Options } from '../core/options.js';
import { segment } from '../core/segmentation/segment.js';
import type { JobName, Results } from './messages.js';

type Jobs = { readonly [Name in JobName]: (analysis: Analysis, options: Options) => Results[Name] };

export const jobs: Jobs = {
  segment: (analysis, options) => ({
    segmentation: segment(analysis, options),
    unitCount: analysis.units.length,
    warnings: analysis.document.warnings ?? [],
  }),
  text: (analysis) => analysis.document.text,
  segmentCopy: (analysis, options) => toSegmentFormat(analysis, segment(analysis, options)),
};
