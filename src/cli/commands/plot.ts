import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { analyze } from '../../core/analysis/analyze.js';
import { optionNames } from '../../core/options/resolve.js';
import { curvesOf } from '../../core/plots/curves.js';
import { solutionOf } from '../../core/plots/solution.js';
import { PENALTY_STOPS } from '../../core/plots/stops.js';
import { segment } from '../../core/segmentation/segment.js';
import { loadModel } from '../../node/model/model.js';
import { inPackage } from '../../node/paths.js';
import { plotsPage } from '../../node/plots-page.js';
import { warnOfLostCorrections } from '../corrections.js';
import { STANDARD_INPUT, withInput, type Input } from '../inputs.js';
import { addFlags, optionsOf } from '../option-flags.js';
import { withProgress } from '../progress.js';
import { print, warn } from '../report.js';

const bundleFolder = fileURLToPath(inPackage('dist/webview'));

export function addPlotCommand(program: Command): void {
  const command = program
    .command('plot')
    .description('print one self-contained HTML page that shows why the cuts fall where they do')
    .argument('<file>', 'a file, or - for standard input');

  addFlags(command, optionNames).action((path: string) => withInput(path, optionsOf(command), plot));
}

async function plot({ file, document, options }: Input): Promise<void> {
  const model = await loadModel();
  const analysis = await withProgress((progress) => analyze(document, options, model, progress));
  if (analysis.units.length === 0) warn('There is no text to plot.', file);
  const segmentation = segment(analysis, options);
  warnOfLostCorrections(segmentation, file);
  const page = await plotsPage(bundleFolder, {
    name: file === STANDARD_INPUT ? 'Standard input' : basename(file),
    curves: curvesOf(analysis, options),
    solution: solutionOf(analysis, options, segmentation),
    stops: PENALTY_STOPS.map((penalty) =>
      solutionOf(analysis, { ...options, penalty, sections: undefined, targetLength: undefined }),
    ),
  });
  await print(page);
}
