import { analysisKey } from '../core/options.js';
import type { Source } from './messages.js';

/** The latest analysis of each document, within a budget counted in characters of source text. */
export class AnalysisCache<Analysis> {
  /** Least recently used first. */
  readonly #entries = new Map<string, { source: Source; analysis: Analysis }>();
  readonly #maxCharacters: number;

  constructor(maxCharacters: number) {
    this.#maxCharacters = maxCharacters;
  }

  async obtain(source: Source, analyze: () => Promise<Analysis>): Promise<Analysis> {
    const reusable = this.#take(source);
    this.#makeRoom(sizeOf(source));
    // The newer source is kept, since the text of an extracted file is not known when it is first analysed.
    const entry = { source, analysis: reusable?.analysis ?? (await analyze()) };
    this.#entries.set(source.key, entry);
    return entry.analysis;
  }

  forget(key: string): void {
    this.#entries.delete(key);
  }

  #take({ key, text, original, options }: Source): { source: Source; analysis: Analysis } | undefined {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    // Text is compared, not versions: a document's version starts again when it is reopened.
    const sameText = original
      ? entry?.source.original?.revision === original.revision
      : entry?.source.text === text && !entry.source.original;
    const matches = entry && sameText && analysisKey(entry.source.options) === analysisKey(options);
    return matches ? entry : undefined;
  }

  #makeRoom(characters: number): void {
    let total = characters;
    for (const [key, { source }] of [...this.#entries].reverse()) {
      total += sizeOf(source);
      if (total > this.#maxCharacters) this.#entries.delete(key);
    }
  }
}

/** A file that is not open comes without its text. */
function sizeOf({ text, original }: Source): number {
  return text.length || (original?.content.length ?? 0);
}
