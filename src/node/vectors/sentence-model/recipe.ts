import { jsonOf, weightFiles, type ModelFiles } from './model-files.js';

/** The modes of Sentence Transformers, each with what it makes of one dimension's value at every token. */
export const poolings = {
  mean_tokens: (values: number[]) => sum(values) / values.length,
  mean_sqrt_len_tokens: (values: number[]) => sum(values) / Math.sqrt(values.length),
  weightedmean_tokens: (values: number[]) =>
    sum(values.map((value, index) => value * (index + 1))) / ((values.length * (values.length + 1)) / 2),
  max_tokens: (values: number[]) => Math.max(...values),
  cls_token: (values: number[]) => values[0],
  lasttoken: (values: number[]) => values[values.length - 1],
};

export type Pooling = keyof typeof poolings;

/** How a model's files say that it is to be run. */
export interface Recipe {
  readonly dtype: (typeof weightFiles)[keyof typeof weightFiles];
  /** Where there are several, their vectors are joined. */
  readonly poolings: readonly Pooling[];
  readonly maxTokens: number;
  /** Layers after the pooling, which only weights that put out `sentence_embedding` contain. */
  readonly hasDenseLayer: boolean;
}

export function recipeOf(files: ModelFiles): Recipe {
  const settings = (name: string): Record<string, unknown> => ({ ...(jsonOf(files.get(name)) as object) });
  const pooling = settings('1_Pooling/config.json');
  const stated = (Object.keys(poolings) as Pooling[]).filter(
    (mode) => pooling[`pooling_mode_${mode}`] || pooling.pooling_mode === mode.replace(/_tokens?$/, ''),
  );
  const limits = [
    settings('sentence_bert_config.json').max_seq_length,
    settings('tokenizer_config.json').model_max_length,
    settings('config.json').max_position_embeddings,
  ];
  return {
    dtype: Object.entries(weightFiles).find(([name]) => files.has(name))![1],
    poolings: stated.length > 0 ? stated : ['mean_tokens'],
    maxTokens: Math.min(512, ...limits.filter((limit) => typeof limit === 'number')),
    hasDenseLayer: files.get('modules.json')?.includes('.Dense"') ?? false,
  };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
