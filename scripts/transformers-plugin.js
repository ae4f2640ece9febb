import { patchedSource } from './patched-source.js';

const patches = [
  [
    /^var onnx_node_default = requireFromHere\("onnxruntime-node"\);$/m,
    'import * as onnx_node_default from "onnxruntime-web";',
  ],
  // Its own copy of the runtime, which only a browser would use.
  [/^var ort_webgpu_bundle_min_exports = [^]*?(?=^\/\/ src\/)/m, 'var ort_webgpu_bundle_min_exports;\n'],
  [/^import sharp from "sharp";$/m, 'const sharp = {};'],
];

/** An esbuild plugin that puts Transformers.js on the project's WebAssembly runtime, without native code. */
export const transformersPlugin = {
  name: 'transformers',
  setup(build) {
    build.onLoad({ filter: /transformers\.node\.mjs$/ }, ({ path }) => patchedSource(path, patches));
  },
};
