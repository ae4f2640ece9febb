import type { Analysis } from '../core/analysis/analysis.js';
import { correct } from '../core/corrections/correct.js';
import { describeLosses } from '../core/corrections/correction.js';
import { exportFormats, exportNames } from '../core/export/exports.js';
import { missingHeadings } from '../core/export/insertions.js';
import type { Options } from '../core/options.js';
import { stepPenalty } from '../core/segmentation/granularity.js';
import { curvesOf } from '../core/plots/curves.js';
import { solutionOf } from '../core/plots/solution.js';
import type { Progress } from '../core/progress.js';
import { segment } from '../core/segmentation/segment.js';
import { collect, findSimilar } from './collections.js';
import type { JobName, Results, Source } from './messages.js';

type Jobs = {
  readonly [Name in Exclude<JobName, 'search'>]: (
    analysis: Analysis,
    options: Options,
    source: Source,
    progress: Progress,
  ) => Results[Name] | Promise<Results[Name]>;
};

export const jobs: Jobs = {
  segment: (analysis, options) => ({
    segmentation: segment(analysis, options),
    unitCount: analysis.units.length,
    warnings: analysis.document.warnings ?? [],
  }),
  collect: (analysis, _, source, progress) => collect(analysis, source, progress),
  similar: (analysis, _, source, progress) => findSimilar(analysis, source, progress),
  plotCurves: curvesOf,
  plotSolution: solutionOf,
  text: (analysis) => analysis.document.text,
  exportChoices: () =>
    exportNames.map((name) => ({
      name,
      label: exportFormats[name].label,
      description: exportFormats[name].description,
    })),
  export: (analysis, options, { exportAs }) => {
    if (!exportAs) throw new Error('The export job was not told a format.');
    const segmentation = segment(analysis, options);
    const warnings = describeLosses(segmentation.corrections);
    const { write, language } = exportFormats[exportAs.name];
    const content = write({
      analysis,
      segmentation,
      file: exportAs.file,
      warn: (message) => warnings.push(message),
    });
    return { content, language, warnings };
  },
  correct: (analysis, options, { request }) => {
    if (!request) throw new Error('The correct job was not told what to do.');
    return correct(analysis, options, request);
  },
  missingHeadings: (analysis, options) => missingHeadings(analysis, segment(analysis, options)),
  finer: (analysis, options) => stepPenalty(analysis, options, 'finer'),
  coarser: (analysis, options) => stepPenalty(analysis, options, 'coarser'),
};
