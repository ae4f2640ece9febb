import type { Command } from 'commander';
import { optionNames } from '../../core/options/resolve.js';
import { analyzeInput, withInput } from '../inputs.js';
import { addFlags, optionsOf } from '../option-flags.js';
import { withProgress } from '../progress.js';
import { print, warn } from '../report.js';

const ADVICE =
  'Give a title that seams segment prints, or an id: 2.1 is the first part of the second section.';

export function addReadCommand(program: Command): void {
  const command = program
    .command('read')
    .description('print one section of a document')
    .argument('<file>', 'a file, or - for standard input')
    .argument('<section>', 'its id, such as 2.1, or its title');

  addFlags(command, optionNames).action((path: string, name: string) =>
    withInput(path, optionsOf(command), async (input) => {
      const { findSection, needsTitles, numberedAlike } = await import('../../core/tools/find-section.js');
      const { sectionText } = await import('../../core/export/section-text.js');
      const document = await analyzeInput(input);
      const quoted = await document.outline(input.options);
      const { outline } = needsTitles(quoted.outline, name)
        ? await withProgress((task) => document.titled(input.options, task))
        : quoted;
      const { node } = findSection(outline, name, ADVICE, quoted.outline);
      const other = node.id === name && numberedAlike(outline, node);
      if (other)
        warn(
          `${name} is the id of “${node.title}”. For “${other.title}”, give that title or its id, ${other.id}.`,
        );
      await print(sectionText(input.document, node));
    }),
  );
}
