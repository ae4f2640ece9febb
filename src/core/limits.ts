import { SeamsError } from './errors.js';

// Whatever is within all of these is outlined in 2 GB of memory.

/** Throws if the count is over a limit. */
export type Check = (count: number) => void;

export const checkBytes = limit(250e6, 'The file is over the limit of 250 MB.');
export const checkCharacters = limit(50e6, 'The text is over the limit of 50 million characters.');
export const checkLines = limit(1e6, 'The text is over the limit of 1 million lines.');
export const checkUnits = limit(750_000, 'The text is over the limit of 750,000 sentences or other units.');
/** Less the pictures that are embedded in it. */
export const checkHtmlCharacters = limit(20e6, 'The HTML is over the limit of 20 million characters.');
/** For the parts of an archive that are read. */
export const checkInflated = limit(100e6, 'Once inflated, the archive is over the limit of 100 MB.');
/** For a tree that is held whole: a web page, an OpenDocument text, or one table of a Word document. */
export const checkElements = limit(1e6, 'The markup is over the limit of 1 million elements.');
/** For elements of XML, and for Markdown's lists and quotations. */
export const checkNesting = limit(1000, 'The markup is nested beyond the limit of 1,000 levels.');
/** Old web pages leave many tags open. The parser's time for each tag grows with their number. */
export const checkOpenTags = limit(10_000, 'The markup is nested beyond the limit of 10,000 levels.');

/** A search reads a folder up to this much. The text is that of about six very long novels. */
export const FOLDER_LIMITS = { characters: 20_000_000, documents: 2000 };

function limit(most: number, message: string): Check {
  return (count) => {
    if (count > most) throw new SeamsError('input', message);
  };
}
