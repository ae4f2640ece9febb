/** Receives each entry. Most are not wanted, so a vector is read only on request. */
export type Sink = (word: string, readVector: () => Float32Array) => void;

/** Its strings hold a character for each byte. What it throws says what is wrong with the file. */
export interface Parser {
  /** Reads the complete entries, and returns the rest. */
  take(bytes: string): string;
  /** Reads the end of the file. */
  finish(bytes: string): void;
}
