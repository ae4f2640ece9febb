import { SeamsError } from '../errors.js';

const MAX_CHARACTERS = 50_000_000;
/** For a file, and for the parts of an archive that are read, once inflated. */
const MAX_BYTES = 250_000_000;
/** For elements of HTML and XML, and for Markdown's lists and quotations. */
const MAX_NESTING = 1000;

export function checkCharacters(count: number): void {
  if (count > MAX_CHARACTERS)
    throw new SeamsError(
      'input',
      `The text is over the limit of ${MAX_CHARACTERS / 1e6} million characters.`,
    );
}

export function checkBytes(count: number, subject = 'The file'): void {
  if (count > MAX_BYTES)
    throw new SeamsError('input', `${subject} is over the limit of ${MAX_BYTES / 1e6} MB.`);
}

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING)
    throw new SeamsError('input', `The markup is nested beyond the limit of ${MAX_NESTING} levels.`);
}
