import { readFile } from 'node:fs/promises';

/** A package's file for esbuild, with each pattern replaced. One that a new version lacks stops the build. */
export async function patchedSource(file, patches) {
  let contents = await readFile(file, 'utf8');
  for (const [pattern, replacement] of patches) {
    if (!pattern.test(contents)) throw new Error(`${file} no longer holds ${pattern}.`);
    contents = contents.replace(pattern, replacement);
  }
  return { contents };
}
