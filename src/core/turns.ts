/** Runs work in the order asked, one piece at a time. A failure reaches only the caller whose turn it was. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const turn = this.#last.then(work);
    this.#last = turn.catch(() => undefined);
    return turn;
  }

  /** Resolves when every turn that has been asked for is over. */
  settled(): Promise<unknown> {
    return this.#last;
  }
}
