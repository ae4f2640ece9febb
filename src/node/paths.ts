import { homedir } from 'node:os';

/** A file of the installed package. This module is as deep as the bundles, so one address serves both. */
export function inPackage(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}

/** No shell has expanded a path that comes from the editor's settings. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir);
}
