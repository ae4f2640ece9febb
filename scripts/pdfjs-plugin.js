import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { patchedSource } from './patched-source.js';

const cmaps = path.resolve(import.meta.dirname, '../node_modules/pdfjs-dist/cmaps');

const sharedPatches = [
  // Under the usual name, a program's own pdf.js would take this worker for its own, and refuse its version.
  [/globalThis\.pdfjsWorker\b/, 'globalThis[Symbol.for("seams.pdfjsWorker")]'],
  // On Node 20, core-js would replace `push` for the whole process, for the sake of an error on a frozen length.
  [/^var es_array_push = .*$/m, ''],
];

const patches = {
  'pdf.mjs': [
    ...sharedPatches,
    // As it loads, pdf.js looks for a native canvas and complains on standard output. Only drawing needs one.
    [/^if \(isNodeJS\) \{\n {2}let canvas;\n[^]*?^\}\n/m, ''],
    [/globalThis\.pdfjsLib = /, ''],
    [/globalThis\.pdfjsTestingUtils = /, 'void '],
    [/^var esnext_json_parse = .*$/m, ''],
  ],
  'pdf.worker.mjs': [
    ...sharedPatches,
    // Other packages take a global `self` for a sign of a browser.
    [/^var web_self = .*$/m, ''],
    // The decoder of JPEG 2000 pictures: a third of a megabyte that text never needs.
    [/^var OpenJPEG = [^]*?(?=^\/\* harmony default export \*\/ const openjpeg)/m, 'var OpenJPEG;\n'],
  ],
};

/** An esbuild plugin that lets pdf.js run from the bundle, with no files beside it, inside someone else's program. */
export const pdfjsPlugin = {
  name: 'pdfjs',
  setup(build) {
    build.onLoad({ filter: /pdfjs-dist[\\/]legacy[\\/]build[\\/]/ }, ({ path: file }) =>
      patchedSource(file, patches[path.basename(file)]),
    );

    build.onLoad({ filter: /formats[\\/]pdf[\\/]cmaps\.ts$/ }, async () => {
      const maps = {};
      for (const file of await readdir(cmaps)) {
        const { name, ext } = path.parse(file);
        if (ext === '.bcmap') maps[name] = await readFile(path.join(cmaps, file), 'base64');
      }
      const contents = `const maps = ${JSON.stringify(maps)};
        export const readCMap = async (name) => Buffer.from(maps[name], 'base64');`;
      return { contents };
    });
  },
};
