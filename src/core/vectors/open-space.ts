import type { SourceRequest, VectorSpace } from './source.js';

/** The space of the source that the options name. */
export async function openSpace(request: SourceRequest): Promise<VectorSpace> {
  return request.model.vectorSources[request.options.vectors](request);
}
