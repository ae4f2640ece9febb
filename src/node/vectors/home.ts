import { homedir } from 'node:os';

/** A path in the settings has passed through no shell. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir);
}
