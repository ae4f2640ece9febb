import { parentPort } from 'node:worker_threads';
import type { Batch } from '../../core/boundaries/batches.js';
import { loadRuntime } from '../onnx.js';
import { readAsset, unreadable } from './assets.js';

const [{ InferenceSession, Tensor }, weights] = await Promise.all([
  loadRuntime(),
  readAsset('boundaries.onnx'),
]).catch((cause: unknown) => {
  throw unreadable(cause);
});
const session = await InferenceSession.create(weights);

// Replies go in the order of the requests. A failure is left unhandled, which ends the thread and reaches its owner.
let turn = Promise.resolve();
parentPort?.on('message', (batch: Batch) => {
  turn = turn.then(() => answer(batch));
});

async function answer({ features, cues, rows }: Batch): Promise<void> {
  const count = rows.length / 3;
  const { evidence } = await session.run({
    features: new Tensor(features, [count, features.length / count]),
    cues: new Tensor(cues, [count, cues.length / count]),
    rows: new Tensor(rows, [count, 3]),
  });
  parentPort?.postMessage(evidence.data);
}
