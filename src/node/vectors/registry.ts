import type { VectorSources } from '../../core/vectors/source.js';
import { builtin } from '../../core/vectors/sources/builtin.js';

/** Every source but the default loads on first use. */
export const vectorSources: VectorSources = {
  builtin,
  minilm: async (request) => (await import('./sentence-model/index.js')).sentenceModel(request),
  service: async (request) => (await import('./service/index.js')).service(request),
  tfidf: async (request) => (await import('../../core/vectors/sources/tfidf.js')).tfidf(request),
  nmf: async (request) => (await import('../../core/vectors/sources/nmf.js')).nmf(request),
  lda: async (request) => (await import('../../core/vectors/sources/lda.js')).lda(request),
  file: async (request) => (await import('./file/index.js')).file(request),
};
