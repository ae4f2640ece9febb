#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { resolveOptions } from '../core/options/resolve.js';
import { addChunkCommand } from './chunk.js';
import { addEvaluateCommand } from './evaluate.js';
import { fetchModel } from './fetch-model.js';
import { optionsOf } from './flags.js';
import { addPipelineCommand } from './pipeline.js';
import { addPlotCommand } from './plot.js';
import { showStatus } from './progress.js';
import { ExitCode, reportError } from './report.js';
import { addSearchCommand } from './search.js';
import { addSegmentCommand } from './segment.js';
import { addTextCommand } from './text.js';

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportError(error, 'standard output');
  showStatus('');
  process.exit();
});
// Messages that cannot be written are no reason to lose the results.
process.stderr.on('error', () => undefined);

// Node 20 optimises even the parts of ONNX Runtime that only run at its start, which doubles a short run's work.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--wasm-tiering-budget=20000000');

const epilogue = `
Examples:
  seams segment book.txt
  seams segment talk.vtt --format chapters
  seams search "who pays for the roof" notes/

The exit code is 0 when done, 1 if a file failed, and 2 for wrong usage.`;

const program = new Command('seams')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('after', epilogue)
  .hook('preAction', (_, command) => fetchModel(resolveOptions(optionsOf(command))))
  .exitOverride();
for (const addCommand of [
  addSegmentCommand,
  addSearchCommand,
  addChunkCommand,
  addPipelineCommand,
  addTextCommand,
  addPlotCommand,
  addEvaluateCommand,
])
  addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) reportError(error);
  else if (error.exitCode !== 0) process.exitCode = ExitCode.usage;
}
showStatus('');
