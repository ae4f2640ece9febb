import { readFile } from 'node:fs/promises';

/** One of Adobe's maps from character codes to Chinese, Japanese or Korean text. The build inlines them here. */
export function readCMap(name: string): Promise<Uint8Array> {
  return readFile(new URL(import.meta.resolve(`pdfjs-dist/cmaps/${name}.bcmap`)));
}
