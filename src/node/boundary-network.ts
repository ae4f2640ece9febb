import type { BoundaryNetwork } from '../core/boundaries/evidence.js';
import { loadRuntime } from './onnx.js';

export async function createBoundaryNetwork(weights: Uint8Array): Promise<BoundaryNetwork> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const session = await InferenceSession.create(weights);
  return async ({ rows, columns, data }, cues) => {
    const { evidence } = await session.run({
      features: new Tensor(data, [rows, columns]),
      cues: new Tensor(cues, [rows, cues.length / rows]),
    });
    return evidence.data as Float32Array;
  };
}
