import type { VectorSources } from '../../core/vectors/source.js';
import { builtin } from '../../core/vectors/sources/builtin.js';

/** Every source but the default loads on first use. */
export const vectorSources: VectorSources = {
  builtin,
};
