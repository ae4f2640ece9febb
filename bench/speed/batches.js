/*
 * Times ONNX Runtime alone on MiniLM, with length-sorted batches on all cores, and prints JSON.
 * Loading, tokenizing and pooling are not timed.
 * Usage: batches.js MODEL_FOLDER FILE WARM_UP_FILE BATCH_SIZE
 */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';

const [folder, file, warmUp, batchSize] = process.argv.slice(2);
const read = (name) => readFileSync(join(folder, name));
const tokenizer = new Tokenizer(
  JSON.parse(read('tokenizer.json')),
  JSON.parse(read('tokenizer_config.json')),
);
env.wasm.numThreads = availableParallelism();
const session = await InferenceSession.create(read('onnx/model_quantized.onnx'));

async function secondsFor(path) {
  const lines = readFileSync(path, 'utf8').split('\n');
  const rows = lines.map((line) => tokenizer.encode(line).ids).sort((a, b) => b.length - a.length);
  const batches = [];
  while (rows.length > 0) batches.push(inputsOf(rows.splice(0, Number(batchSize))));
  const start = performance.now();
  for (const inputs of batches) await session.run(inputs);
  return (performance.now() - start) / 1000;
}

function inputsOf(rows) {
  const tensor = (valueOf) =>
    new Tensor(BigInt64Array.from(rows.flatMap((ids) => rows[0].map((_, at) => BigInt(valueOf(ids, at))))), [
      rows.length,
      rows[0].length,
    ]);
  return {
    input_ids: tensor((ids, at) => ids[at] ?? 0),
    attention_mask: tensor((ids, at) => at < ids.length),
    token_type_ids: tensor(() => 0),
  };
}

await secondsFor(warmUp);
console.log(JSON.stringify({ seconds: await secondsFor(file) }));
process.exit();
