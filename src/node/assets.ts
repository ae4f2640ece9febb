import { readFile } from 'node:fs/promises';
import { messageOf, SeamsError } from '../core/errors.js';

export function readAsset(name: string): Promise<Buffer> {
  return readFile(new URL(`../../model/${name}`, import.meta.url));
}

export function unreadable(cause: unknown): SeamsError {
  const message = `The bundled model cannot be loaded (${messageOf(cause)}). Install Seams again.`;
  return new SeamsError('resource', message, { cause });
}
