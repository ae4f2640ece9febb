import { jsonOf, weightFiles, type ModelFiles } from './model-files.js';

/** The modes of Sentence Transformers, each with what it makes of one dimension's value at every token. */
export const poolings = {
  mean: (values: number[]) => sum(values) / values.length,
  mean_sqrt_len_tokens: (values: number[]) => sum(values) / Math.sqrt(values.length),
  weightedmean: (values: number[]) =>
    sum(values.map((value, index) => value * (index + 1))) / ((values.length * (values.length + 1)) / 2),
  max: (values: number[]) => Math.max(...values),
  cls: (values: number[]) => values[0],
  lasttoken: (values: number[]) => values[values.length - 1],
};

export type Pooling = keyof typeof poolings;

/** How a model's files say that it is to be run. */
export interface Recipe {
  readonly dtype: (typeof weightFiles)[keyof typeof weightFiles];
  readonly weightBytes: number;
  /** Where there are several, their vectors are joined. */
  readonly poolings: readonly Pooling[];
  readonly maxTokens: number;
  readonly lowersCase: boolean;
  /** Layers after the pooling, which only weights that put out `sentence_embedding` contain. */
  readonly hasDenseLayer: boolean;
}

export function recipeOf(files: ModelFiles): Recipe {
  const settings = (name: string): Record<string, unknown> => ({ ...(jsonOf(files.get(name)) as object) });
  const pooling = settings('1_Pooling/config.json');
  // Newer files name one mode or list several. Older ones have a flag for each, such as `pooling_mode_cls_token`.
  const stated = (Object.keys(poolings) as Pooling[]).filter(
    (mode) =>
      [pooling.pooling_mode].flat().includes(mode) ||
      ['', '_token', '_tokens'].some((ending) => pooling[`pooling_mode_${mode}${ending}`]),
  );
  const limits = [
    settings('sentence_bert_config.json').max_seq_length,
    settings('tokenizer_config.json').model_max_length,
    settings('config.json').max_position_embeddings,
  ];
  const [weights, dtype] = Object.entries(weightFiles).find(([name]) => files.has(name))!;
  return {
    dtype,
    weightBytes: files.get(weights)!.length,
    poolings: stated.length > 0 ? stated : ['mean'],
    maxTokens: Math.min(512, ...limits.filter((limit) => typeof limit === 'number')),
    lowersCase: settings('sentence_bert_config.json').do_lower_case === true,
    hasDenseLayer: files.get('modules.json')?.includes('.Dense"') ?? false,
  };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
