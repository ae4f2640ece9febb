import type { Parser, Sink } from './parser.js';

const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
const BLANK = /^[ \t]*$/;

/** A word and its numbers on each line, as GloVe, fastText's .vec and word2vec's text format have them. */
export class TextParser implements Parser {
  readonly #sink: Sink;
  #dimensions: number | undefined;
  #beforeHeader: boolean;
  #entry: RegExp | undefined;
  #line = 0;

  /** With `dimensions`, the first line is a header. Its count goes unchecked, since people shorten these files. */
  constructor(sink: Sink, dimensions?: number) {
    this.#sink = sink;
    this.#dimensions = dimensions;
    this.#beforeHeader = dimensions !== undefined;
  }

  take(bytes: string): string {
    // A carriage return at the very end may be half of a pair.
    const lines = bytes.includes('\r') ? bytes.split(/\r\n|\n|\r(?!$)/) : bytes.split('\n');
    const rest = lines.pop() ?? '';
    for (const line of lines) this.#read(line);
    return rest;
  }

  finish(bytes: string): void {
    this.take(`${bytes}\n`);
  }

  #read(line: string): void {
    this.#line++;
    if (BLANK.test(line)) return;
    if (this.#beforeHeader) {
      this.#beforeHeader = false;
      return;
    }
    const dimensions = (this.#dimensions ??= Math.max(1, fieldsOf(line).length - 1));
    this.#entry ??= new RegExp(String.raw`^[ \t]*([^ \t]+)(?:[ \t]+${NUMBER}){${dimensions}}[ \t]*$`);
    const word = this.#entry.exec(line)?.[1];
    if (word === undefined) this.#refuseUnlessPhrase(fieldsOf(line), dimensions);
    else this.#sink(word, () => Float32Array.from(fieldsOf(line).slice(1), Number));
  }

  /** Published files hold a few "words" with spaces in them, or of spaces alone. No text can match those. */
  #refuseUnlessPhrase(fields: readonly string[], dimensions: number): void {
    const numbers = fields.length - 1 - fields.findLastIndex((field) => !IS_NUMBER.test(field));
    if (numbers === dimensions) return;
    const stray = fields.slice(1).find((field) => !IS_NUMBER.test(field));
    throw new Error(
      stray === undefined
        ? `Line ${this.#line} has a vector of length ${fields.length - 1}, not ${dimensions}.`
        : `Line ${this.#line} has ${JSON.stringify(stray.slice(0, 20))} where a number should be.`,
    );
  }
}

function fieldsOf(line: string): string[] {
  return line.split(/[ \t]+/).filter((field) => field !== '');
}
