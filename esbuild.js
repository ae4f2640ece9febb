import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

const common = { bundle: true, platform: 'node', target: 'node20', minifySyntax: true, minifyWhitespace: true };

await rm('dist', { recursive: true, force: true });
await Promise.all([
  build({
    ...common,
    entryPoints: ['src/extension.ts'],
    outfile: 'dist/extension.cjs',
    format: 'cjs',
    external: ['vscode'],
  }),
  // dist/node is as deep as src/node, so `model/` has one relative address from both.
  build({
    ...common,
    entryPoints: { index: 'src/node/index.ts', cli: 'src/cli/main.ts', worker: 'src/worker/main.ts' },
    outdir: 'dist/node',
    format: 'esm',
    splitting: true,
    // Bundled CommonJS packages need a `require` for Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  }),
]);
