import type { Correction } from './corrections/correction.js';
import { SeamsError } from './errors.js';
import { formatNames, type FormatName } from './formats/names.js';

/** How a model or a service is reached. None of these changes a result. */
export interface AccessOptions {
  /** For `minilm`: whether a model that is not on this machine may be downloaded. */
  readonly allowDownload: boolean;
  /** Comes before HTTPS_PROXY and HTTP_PROXY. */
  readonly proxy: string | undefined;
  /** For `service`: its bearer token. */
  readonly serviceToken: string | undefined;
  /** For `service`: the most requests at once. */
  readonly serviceConcurrency: number;
  /** For `service`: the most tries for one text, and the most seconds for all of them. */
  readonly serviceTries: number;
  readonly serviceTimeout: number;
}

export const vectorNames = ['builtin', 'minilm', 'tfidf', 'nmf', 'lda', 'file', 'service'] as const;
export type VectorName = (typeof vectorNames)[number];

export interface VectorOptions extends AccessOptions {
  /** Where the vectors come from. Left out, it follows from `vectorsFile`, `model` or `serviceUrl`. */
  readonly vectors: VectorName;
  /** For `file`: the path of word vectors in word2vec, GloVe or fastText's .vec format. */
  readonly vectorsFile: string | undefined;
  /** For `minilm`: the name or folder of another sentence model. */
  readonly model: string | undefined;
  /** For `service`: its address. */
  readonly serviceUrl: string | undefined;
  /** For `service`: how it makes one vector of a text's tokens. */
  readonly servicePooling: 'masked_mean' | 'cls';
  /** For `lda` and `nmf`, which find 5 and 25 topics unless told. */
  readonly topics: number | undefined;
  /** For `tfidf`, `nmf` and `lda`, which start from random numbers. */
  readonly seed: number;
}

export interface MethodOptions {
  readonly method: 'optimal' | 'greedy' | 'tiling';
  /** Each vector becomes the mean of this many units around it. */
  readonly smoothing: number;
  /** The vectors are reduced to this many dimensions by SVD. */
  readonly dimensions: number | undefined;
  /** The units in a window: 3 unless told, or 60 words. */
  readonly tilingWindow: number | undefined;
  /** How many units apart the two compared windows start. From the window's size up, they meet at the gap. */
  readonly tilingStep: number;
  /** For tiling on `lda`: a unit has at most this many topics, each with at least `minTopicShare`. */
  readonly topTopics: number;
  readonly minTopicShare: number;
}

/** Changing one of these needs a new analysis. */
export interface AnalysisOptions extends VectorOptions, MethodOptions {
  readonly inputFormat: FormatName;
  /** When false, headings are read as prose. */
  readonly useHeadings: boolean;
  /** The smallest piece that is never cut. */
  readonly unit: 'sentence' | 'line' | 'word';
  /** When false, the vectors alone decide where to cut. */
  readonly boundaryModel: boolean;
}

/** Changing one of these only solves again. */
export interface SolveOptions {
  /** The document's own. They are no setting: each interface reads them from the file beside it. */
  readonly corrections?: readonly Correction[];
  /** Multiplies the cost of a cut: higher gives fewer segments. */
  readonly penalty: number;
  /** The number of segments wanted, forced cuts included. It comes before the penalty. */
  readonly sections: number | undefined;
  /** The mean length of a segment in units. It comes after `sections` and before the penalty. */
  readonly targetLength: number | undefined;
  /** The most units in a segment. It comes before all three. */
  readonly maxLength: number | undefined;
  /** For tiling: a peak is deeper than this many gaps on each side. */
  readonly tilingOrder: number;
  /** For tiling: the threshold lies this many standard deviations below the peaks' mean depth. */
  readonly tilingDeviations: number;
  /** `paragraph` cuts between paragraphs where the text has them; `unit` cuts between any two units. */
  readonly cutAt: 'paragraph' | 'unit';
}

export type Options = AnalysisOptions & SolveOptions;
/** The options that a user sets by name. */
export type Settings = Omit<Options, 'corrections'>;

interface Rule<Value> {
  readonly default: Value;
  /** Completes the sentence "It must be …". */
  readonly allowed: string;
  readonly accepts: (value: unknown) => boolean;
  /** A wrong value is not quoted. */
  readonly isSecret?: boolean;
}

type Rules<Group> = { readonly [Name in keyof Group]: Rule<Group[Name]> };

const accessRules: Rules<AccessOptions> = {
  allowDownload: flag(false),
  proxy: { ...text('an address'), isSecret: true },
  serviceToken: {
    default: undefined,
    allowed: 'one line of ASCII characters',
    accepts: (value) => typeof value === 'string' && /^[ -~]*$/.test(value.trim()),
    isSecret: true,
  },
  serviceConcurrency: wholeNumber(4, 1, 64),
  serviceTries: count(6),
  serviceTimeout: positiveNumber(60),
};

const analysisRules: Rules<Omit<AnalysisOptions, keyof AccessOptions>> = {
  inputFormat: oneOf(formatNames),
  useHeadings: flag(true),
  unit: oneOf(['sentence', 'line', 'word']),
  method: oneOf(['optimal', 'greedy', 'tiling']),
  smoothing: count(1),
  dimensions: count(undefined),
  tilingWindow: count(undefined),
  tilingStep: count(1),
  topTopics: count(3),
  minTopicShare: numberBetween(0.05, 0, 1),
  boundaryModel: flag(true),
  vectors: oneOf(vectorNames),
  vectorsFile: text('a path'),
  model: text('a name or a folder'),
  serviceUrl: text('an address'),
  servicePooling: oneOf(['masked_mean', 'cls']),
  topics: wholeNumber(undefined, 2, 500),
  seed: wholeNumber(1, 0, 2 ** 32 - 1),
};

const solveRules: Rules<Omit<SolveOptions, 'corrections'>> = {
  penalty: positiveNumber(1),
  sections: count(undefined),
  targetLength: positiveNumber(undefined),
  maxLength: count(undefined),
  tilingOrder: count(1),
  tilingDeviations: numberBetween(0.5, -10, 10),
  cutAt: oneOf(['paragraph', 'unit']),
};

const rules: Rules<Settings> = { ...analysisRules, ...solveRules, ...accessRules };

/** Options that belong to one vector source. */
const sourceOptions = [
  { name: 'vectorsFile', source: 'file', required: true },
  { name: 'model', source: 'minilm', required: false },
  { name: 'serviceUrl', source: 'service', required: true },
] as const;

export const optionNames = Object.keys(rules) as readonly (keyof Settings)[];

/**
 * Fills in defaults and rejects what is not allowed. `label` spells an option's name
 * as the user typed it, such as `seams.penalty` or `--penalty`.
 */
export function resolveOptions(given: object = {}, label = (name: string): string => name): Options {
  const values = new Map<string, unknown>(Object.entries(given));
  for (const name of values.keys()) {
    if (!Object.hasOwn(rules, name)) {
      throw new SeamsError(
        'usage',
        `${label(name)} is not an option. Options are ${optionNames.join(', ')}.`,
      );
    }
  }
  const entries = optionNames.map((name) => {
    const value = values.get(name);
    if (value === undefined || value === null) return [name, rules[name].default];
    if (rules[name].accepts(value)) return [name, value];
    if (rules[name].isSecret) throw new SeamsError('usage', `${label(name)} must be ${rules[name].allowed}.`);
    const shown = typeof value === 'number' ? String(value) : JSON.stringify(value);
    throw new SeamsError('usage', `${label(name)} is ${shown}, but must be ${rules[name].allowed}.`);
  });
  return chooseSource(Object.fromEntries(entries) as Options, Boolean(values.get('vectors')), label);
}

function chooseSource(options: Options, named: boolean, label: (name: string) => string): Options {
  const implied = named ? [] : sourceOptions.filter(({ name }) => options[name] !== undefined);
  if (implied.length > 1) {
    const names = implied.map(({ name }) => label(name)).join(' and ');
    throw new SeamsError(
      'usage',
      `${names} belong to different sources. Choose one with ${label('vectors')}.`,
    );
  }
  const vectors = implied.at(0)?.source ?? options.vectors;
  for (const { name, source, required } of sourceOptions) {
    if (required && source === vectors && options[name] === undefined)
      throw new SeamsError('usage', `${label('vectors')} is ${source}, so ${label(name)} must be given.`);
  }
  return { ...options, vectors };
}

/** Such a source takes minutes or sends the text away, so it runs only when the user asks. */
export function isCostly({ vectors }: VectorOptions): boolean {
  return vectors === 'minilm' || vectors === 'service';
}

/** Equal for two sets of options that can share an analysis. */
export function analysisKey(options: AnalysisOptions): string {
  return JSON.stringify(Object.keys(analysisRules).map((name) => options[name as keyof AnalysisOptions]));
}

/** The first value is the default. */
function oneOf<const Value extends string>(values: readonly Value[]): Rule<Value> {
  return {
    default: values[0],
    allowed: `one of ${values.join(', ')}`,
    accepts: (value) => values.includes(value as Value),
  };
}

function flag(fallback: boolean): Rule<boolean> {
  return { default: fallback, allowed: 'true or false', accepts: (value) => typeof value === 'boolean' };
}

function text(allowed: string): Rule<string | undefined> {
  return {
    default: undefined,
    allowed,
    accepts: (value) => typeof value === 'string' && value.trim() !== '',
  };
}

function wholeNumber<Fallback extends number | undefined>(
  fallback: Fallback,
  min: number,
  max: number,
): Rule<number | Fallback> {
  return {
    default: fallback,
    allowed: `a whole number from ${min} to ${max}`,
    accepts: (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  };
}

function numberBetween(fallback: number, min: number, max: number): Rule<number> {
  return {
    default: fallback,
    allowed: `a number from ${min} to ${max}`,
    accepts: (value) => typeof value === 'number' && value >= min && value <= max,
  };
}

function positiveNumber<Fallback extends number | undefined>(fallback: Fallback): Rule<number | Fallback> {
  return {
    default: fallback,
    allowed: 'a number above 0',
    accepts: (value) => Number.isFinite(value) && (value as number) > 0,
  };
}

function count<Fallback extends number | undefined>(fallback: Fallback): Rule<number | Fallback> {
  return {
    default: fallback,
    allowed: 'a whole number from 1',
    accepts: (value) => Number.isSafeInteger(value) && (value as number) >= 1,
  };
}
