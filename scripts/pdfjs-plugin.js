import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

const cmaps = path.resolve(import.meta.dirname, '../node_modules/pdfjs-dist/cmaps');
const CANVAS_SETUP = /^if \(isNodeJS\) \{\n {2}let canvas;\n[^]*?^\}\n/m;

/** An esbuild plugin that lets pdf.js run from the bundle, with no files beside it. */
export const pdfjsPlugin = {
  name: 'pdfjs',
  setup(build) {
    // As it loads, pdf.js looks for a native canvas and complains on standard output. Only drawing needs one.
    build.onLoad({ filter: /pdfjs-dist[\\/]legacy[\\/]build[\\/]pdf\.mjs$/ }, async ({ path: file }) => {
      const source = await readFile(file, 'utf8');
      if (!CANVAS_SETUP.test(source)) throw new Error('pdf.js no longer sets up its canvas where expected.');
      return { contents: source.replace(CANVAS_SETUP, '') };
    });

    build.onLoad({ filter: /formats[\\/]pdf[\\/]cmaps\.ts$/ }, async () => {
      const maps = {};
      for (const file of await readdir(cmaps)) {
        const { name, ext } = path.parse(file);
        if (ext === '.bcmap') maps[name] = await readFile(path.join(cmaps, file), 'base64');
      }
      const contents = `/*! ${await readFile(path.join(cmaps, 'LICENSE'), 'utf8')} */
        const maps = ${JSON.stringify(maps)};
        export const readCMap = async (name) => Buffer.from(maps[name], 'base64');`;
      return { contents };
    });
  },
};
