import type { Parser, Sink } from './parser.js';

interface Layout {
  readonly headerLength: number;
  readonly count: number;
  readonly dimensions: number;
}

/** word2vec's binary format: a word, a space and little-endian floats. Some writers add a line feed. */
export class BinaryParser implements Parser {
  readonly #sink: Sink;
  readonly #layout: Layout;
  #entries = 0;
  #skip: number;

  constructor(sink: Sink, layout: Layout) {
    this.#sink = sink;
    this.#layout = layout;
    this.#skip = layout.headerLength;
  }

  take(bytes: string): string {
    const { dimensions } = this.#layout;
    let start = this.#skip;
    this.#skip = 0;
    for (;;) {
      const space = bytes.indexOf(' ', start);
      const end = space + 1 + 4 * dimensions;
      if (space < 0 || end > bytes.length) return bytes.slice(start);
      this.#entries++;
      this.#sink(bytes.slice(bytes[start] === '\n' ? start + 1 : start, space), () => {
        const floats = Buffer.from(bytes.slice(space + 1, end), 'latin1');
        return new Float32Array(dimensions).map((_, at) => floats.readFloatLE(4 * at));
      });
      start = end;
    }
  }

  finish(bytes: string): void {
    const { count, dimensions } = this.#layout;
    if (this.take(bytes).trim() === '' && this.#entries === count) return;
    throw new Error(
      `It is damaged or cut short: its first line promises ${count} vectors of length ${dimensions}, and the rest does not match.`,
    );
  }
}
