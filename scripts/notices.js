import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

/** esbuild writes its input paths with `/` on every platform. The greedy start finds the innermost package. */
const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Licences that their packages leave out. */
const keptHere = { 'onnxruntime-common': 'onnxruntime.txt', 'onnxruntime-web': 'onnxruntime.txt' };

/** What ships without being an input: the weights, and code that a package has already bundled into itself. */
const unseen = [
  [
    'The files in model/ are derived from all-MiniLM-L6-v2, by the Sentence Transformers project: its vocabulary, and\nvectors distilled from it. model/README.md describes the changes and credits the training data.',
    'licences/apache-2.0.txt',
  ],
  ['core-js, inside pdfjs-dist (MIT)', 'licences/core-js.txt'],
  [
    '@huggingface/jinja, inside @huggingface/transformers (MIT)',
    '../node_modules/@huggingface/jinja/LICENSE',
  ],
];

/** The licences of the packages that own `inputs`, the source files in esbuild's metafile. */
export async function thirdPartyNotices(root, inputs) {
  const folders = new Set(inputs.flatMap((input) => packageFolder.exec(input) ?? []));
  const notices = await Promise.all([...folders].sort().map((folder) => notice(path.resolve(root, folder))));
  for (const [title, file] of unseen)
    notices.push(`${title}\n\n${(await readFile(new URL(file, import.meta.url), 'utf8')).trim()}`);
  return ['Seams bundles the following works.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}

async function notice(folder) {
  const read = (file) => readFile(path.resolve(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(await read('package.json'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (name in keptHere) files.push(path.join(import.meta.dirname, 'licences', keptHere[name]));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  const texts = await Promise.all(files.sort().map(read));
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
}
