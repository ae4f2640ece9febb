import { readFile } from 'node:fs/promises';

const NATIVE_RUNTIME = /^var onnx_node_default = requireFromHere\("onnxruntime-node"\);$/m;
const IMAGE_LIBRARY = /^import sharp from "sharp";$/m;

/** An esbuild plugin that puts Transformers.js on the project's WebAssembly runtime, without native code. */
export const transformersPlugin = {
  name: 'transformers',
  setup(build) {
    build.onLoad({ filter: /transformers\.node\.mjs$/ }, async ({ path: file }) => {
      const source = await readFile(file, 'utf8');
      if (!NATIVE_RUNTIME.test(source) || !IMAGE_LIBRARY.test(source)) {
        throw new Error('Transformers.js no longer loads its native modules where expected.');
      }
      const contents = source
        .replace(NATIVE_RUNTIME, 'import * as onnx_node_default from "onnxruntime-web";')
        .replace(IMAGE_LIBRARY, 'const sharp = {};');
      return { contents };
    });
  },
};
