import { SeamsError } from '../errors.js';

/* Apart from the search itself, so that the extension host can check a request without loading it. */

export const DEFAULT_TOP = 10;

export function checkQuery(query: unknown): void {
  if (typeof query !== 'string' || query.trim() === '')
    throw new SeamsError('usage', 'The query is empty. Give a few words or a question.');
}

export function checkCount(count: number, name: string): void {
  if (!Number.isSafeInteger(count) || count < 1)
    throw new SeamsError('usage', `${name} must be a whole number from 1.`);
}
