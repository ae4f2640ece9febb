import { SeamsError } from '../errors.js';
import type { SourceRequest, VectorSpace } from './source.js';

/** The space of the source that the options name. */
export async function openSpace(request: SourceRequest): Promise<VectorSpace> {
  const name = request.options.vectors;
  const source = request.model.vectorSources[name];
  if (!source) throw new SeamsError('resource', `The vector source ${name} is not available here.`);
  return source(request);
}
