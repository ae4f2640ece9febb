import { Option, type Command } from 'commander';
import { formatNames } from '../core/formats/names.js';
import { vectorNames, type Options, type Settings } from '../core/options/options.js';
import { resolveOptions } from '../core/options/resolve.js';

/** Text that is no number is passed on as it is, so that the validator can quote it. */
export const numeric = (value: string): number | string =>
  value.trim() === '' || isNaN(Number(value)) ? value : Number(value);

/** The others come from the environment, since any user of a machine can read a command line. */
type Flagged = Exclude<keyof Settings, 'serviceToken' | 'proxy'>;

const tokenVariable = 'SEAMS_SERVICE_TOKEN';

/** The flag for each option. Defaults and checks are the core's. */
const flags: Readonly<Record<Flagged, Option>> = {
  penalty: new Option('--penalty <number>', 'higher gives fewer segments (default: 1)').argParser(numeric),
  sections: new Option('--sections <count>', 'make this many segments, headings included').argParser(numeric),
  method: new Option('--method <name>', 'optimal (default), greedy or tiling'),
  targetLength: new Option('--target-length <units>', 'the mean length of a segment').argParser(numeric),
  maxLength: new Option('--max-length <units>', 'the greatest length of a segment').argParser(numeric),
  smoothing: new Option('--smoothing <units>', 'average the vectors over a window (default: 1)').argParser(
    numeric,
  ),
  dimensions: new Option('--dimensions <count>', 'reduce the vectors by SVD').argParser(numeric),
  tilingWindow: new Option(
    '--tiling-window <units>',
    'the size of a window (default: 3, or 60 words)',
  ).argParser(numeric),
  tilingStep: new Option(
    '--tiling-step <units>',
    'the offset between compared windows (default: 1)',
  ).argParser(numeric),
  tilingOrder: new Option('--tiling-order <gaps>', 'the reach of a local maximum (default: 1)').argParser(
    numeric,
  ),
  tilingDeviations: new Option(
    '--tiling-deviations <number>',
    'the threshold below the mean depth (default: 0.5)',
  ).argParser(numeric),
  topTopics: new Option(
    '--top-topics <count>',
    'for tiling on lda: topics kept for a unit (default: 3)',
  ).argParser(numeric),
  minTopicShare: new Option(
    '--min-topic-share <number>',
    'the least share of a kept topic (default: 0.05)',
  ).argParser(numeric),
  unit: new Option('--unit <name>', 'sentence (default), line or word'),
  cutAt: new Option('--cut-at <place>', 'paragraph (default) or unit'),
  vectors: new Option('--vectors <name>', `${vectorNames.join(', ')} (default: builtin)`),
  vectorsFile: new Option('--vectors-file <path>', 'word vectors: word2vec, GloVe or fastText .vec'),
  model: new Option('--model <name|path>', 'a sentence model to use in place of MiniLM'),
  allowDownload: new Option('--allow-download', 'download the sentence model without asking'),
  serviceUrl: new Option('--service-url <url>', `an embedding service, with any token in ${tokenVariable}`),
  servicePooling: new Option('--service-pooling <name>', 'masked_mean (default) or cls'),
  serviceConcurrency: new Option('--service-concurrency <count>', 'requests at once (default: 4)').argParser(
    numeric,
  ),
  serviceTries: new Option('--service-tries <count>', 'tries for one text (default: 6)').argParser(numeric),
  serviceTimeout: new Option(
    '--service-timeout <seconds>',
    'for all tries of one text (default: 60)',
  ).argParser(numeric),
  topics: new Option('--topics <count>', 'for lda (default: 5) and nmf (default: 25)').argParser(numeric),
  seed: new Option('--seed <number>', 'for tfidf, nmf and lda (default: 1)').argParser(numeric),
  boundaryModel: new Option('--no-boundary-model', 'let the vectors alone decide where to cut'),
  useHeadings: new Option('--no-headings', 'read headings as prose'),
  inputFormat: new Option('--input-format <name>', `${formatNames.join(', ')} (default: by extension)`),
};

/** The headings of `--help`. */
const groups: Readonly<Record<string, readonly Flagged[]>> = {
  'Reading:': ['inputFormat', 'useHeadings', 'unit'],
  'Cutting:': ['penalty', 'sections', 'targetLength', 'maxLength', 'cutAt', 'method', 'boundaryModel'],
  'Vectors:': [
    'vectors',
    'vectorsFile',
    'model',
    'allowDownload',
    'topics',
    'seed',
    'smoothing',
    'dimensions',
  ],
  'Tiling:': ['tilingWindow', 'tilingStep', 'tilingOrder', 'tilingDeviations', 'topTopics', 'minTopicShare'],
  'Embedding service:': [
    'serviceUrl',
    'servicePooling',
    'serviceConcurrency',
    'serviceTries',
    'serviceTimeout',
  ],
};

export function addFlags(command: Command, names: readonly (keyof Settings)[]): Command {
  for (const [heading, group] of Object.entries(groups))
    for (const name of group) if (names.includes(name)) command.addOption(flags[name].helpGroup(heading));
  return command;
}

/** The options that the user typed, checked. */
export function optionsOf(command: Command): Partial<Options> {
  const typed = Object.entries(flags).filter(
    ([, flag]) =>
      command.options.includes(flag) && command.getOptionValueSource(flag.attributeName()) === 'cli',
  );
  const given = Object.fromEntries(
    typed.map(([name, flag]) => [name, command.getOptionValue(flag.attributeName())]),
  );
  if (process.env[tokenVariable]) given.serviceToken = process.env[tokenVariable];
  resolveOptions(given, (name) => (name === 'serviceToken' ? tokenVariable : flags[name as Flagged].long!));
  return given;
}
