import { once } from 'node:events';
import { messageOf, SeamsError } from '../core/errors.js';

export const ExitCode = { failure: 1, usage: 2 } as const;

/** Writes a result, and waits while the reader is behind. */
export async function print(output: string): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

export function warn(message: string, subject?: string): void {
  process.stderr.write(`seams: ${subject === undefined ? '' : `${subject}: `}${message}\n`);
}

export function reportError(error: unknown, subject?: string): void {
  warn(messageOf(error), subject);
  process.exitCode = isUsageError(error) ? ExitCode.usage : ExitCode.failure;
}

export function isUsageError(error: unknown): boolean {
  return error instanceof SeamsError && error.kind === 'usage';
}
