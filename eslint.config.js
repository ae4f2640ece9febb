import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { folderCircles } from './scripts/folder-circles.js';
import { importBoundaries } from './scripts/import-boundaries.js';

// The extension host does no analysis. It loads the editor layer and these files, which are held to the same
// limit, so that nothing heavy arrives by way of them.
const coreInHost = [
  'src/core/corrections/change.ts',
  'src/core/corrections/correction.ts',
  'src/core/corrections/file.ts',
  'src/core/errors.ts',
  'src/core/export/place.ts',
  'src/core/export/with-insertions.ts',
  'src/core/formats/format-of-bytes.ts',
  'src/core/formats/has-columns.ts',
  'src/core/limits.ts',
  'src/core/formats/names.ts',
  'src/core/formats/transcript/signatures.ts',
  'src/core/formats/transcript/timestamps.ts',
  'src/core/formats/unread.ts',
  'src/core/lists/sorted.ts',
  'src/core/options/options.ts',
  'src/core/options/resolve.ts',
  'src/core/options/rules.ts',
  'src/core/options/server.ts',
  'src/core/refine/ask-sections.ts',
  'src/core/refine/asker.ts',
  'src/core/refine/language-model.ts',
  'src/core/refine/questions.ts',
  'src/core/refine/refine.ts',
  'src/core/saved/proposal.ts',
  'src/core/task.ts',
  'src/core/search/request.ts',
  'src/core/outline/listing.ts',
  'src/core/text/change.ts',
  'src/core/text/display.ts',
  'src/core/text/offset-map.ts',
  'src/core/queue.ts',
  'src/core/tools/answers.ts',
  'src/core/tools/definitions.ts',
  'src/core/tools/find-section.ts',
  'src/core/tools/parts.ts',
  'src/core/tools/wording.ts',
];
const workerClient = [
  'src/worker/client.ts',
  'src/worker/messages.ts',
  'src/node/network/describe.ts',
  'src/node/network/exchange.ts',
  'src/node/network/relay.ts',
  'src/node/threads/runner.ts',
  'src/node/threads/thread.ts',
  'src/node/threads/messages.ts',
];
const plotsPage = 'src/node/plots-page.ts';
const replaceFile = 'src/node/files/replace.ts';
// Only the host's own requests go through the editor's proxy and certificates.
const chatClient = 'src/node/chat/server-model.ts';
const pageMessages = 'src/webview/messages.ts';
const coreInPage = [
  'src/core/export/place.ts',
  'src/core/plots/stops.ts',
  'src/core/lists/sorted.ts',
  'src/core/text/display.ts',
];

/** What some files may import. `values` and `types` are path prefixes. A later layer overrides an earlier one. */
const layer = (files, allowed) => ({ files, rules: { 'seams/import-boundaries': ['error', allowed] } });
const onNode = (files, ...others) =>
  layer(files, { values: ['src/core/', 'src/node/', ...others], packages: true, node: true });

const layers = [
  // A new folder may import nothing until it has a line here.
  layer(['src/**/*.ts'], {}),
  layer(['src/core/**/*.ts'], { values: ['src/core/'], packages: true }),
  onNode(['src/node/**/*.ts']),
  onNode(['src/library/**/*.ts'], 'src/library/'),
  onNode(['src/pipeline/**/*.ts'], 'src/pipeline/', 'src/library/'),
  onNode(['src/frameworks/**/*.ts'], 'src/frameworks/', 'src/library/'),
  onNode(['src/index.ts'], 'src/library/', 'src/pipeline/'),
  onNode(['src/mcp/**/*.ts'], 'src/mcp/'),
  onNode(['src/cli.ts', 'src/cli/**/*.ts'], 'src/cli/', 'src/mcp/', 'src/pipeline/', 'package.json'),
  onNode(['src/worker/**/*.ts'], 'src/worker/'),

  layer(['src/webview/**/*.ts'], {
    values: [...coreInPage, 'src/webview/'],
    types: ['src/core/'],
    packages: true,
  }),

  layer([plotsPage], { types: [pageMessages], node: true }),
  layer([replaceFile], { packages: true, node: true }),
  layer(coreInHost, { values: coreInHost, types: ['src/core/'] }),
  layer(workerClient, { values: [...coreInHost, ...workerClient], types: ['src/core/'], node: true }),
  layer(['src/extension.ts', 'src/editor/**/*.ts'], {
    values: [...coreInHost, ...workerClient, plotsPage, replaceFile, chatClient, 'src/editor/'],
    types: ['src/core/', pageMessages],
    node: true,
    vscode: true,
  }),
];

export default defineConfig(
  globalIgnores(['dist/', '.cache/']),
  js.configs.recommended,
  typescript.configs.recommended,
  { ignores: ['src/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { seams: { rules: { 'import-boundaries': importBoundaries, 'folder-circles': folderCircles } } },
    rules: {
      'seams/folder-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['src/core/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'require'] },
  },
  layers,
);
