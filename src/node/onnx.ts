import { setFlagsFromString } from 'node:v8';
import type * as Runtime from 'onnxruntime-web';

/** The WebAssembly build of ONNX Runtime. The native one aborts the extension host when its worker is stopped. */
export async function loadRuntime(): Promise<typeof Runtime> {
  // Node 20's V8 optimises even the code that runs only at the start, which doubles a short job's work.
  // Later versions wait this long by themselves.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--wasm-tiering-budget=13000000');
  const runtime = await import('onnxruntime-web');
  runtime.env.logLevel = 'error';
  runtime.env.wasm.numThreads = 1;
  return runtime;
}
