const POLL_MS = 100;

/**
 * Keeps calling `report` while `work` waits, since cancellation arrives as an error from a progress callback.
 * When it throws, the signal aborts and the caller gets that error at once.
 */
export async function interruptible<Result>(
  report: () => void,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  report();
  const controller = new AbortController();
  const { signal } = controller;
  const interrupted = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error));
  });
  const timer = setInterval(() => {
    try {
      report();
    } catch (error) {
      controller.abort(error);
    }
  }, POLL_MS);
  try {
    return await Promise.race([interrupted, work(signal)]);
  } finally {
    clearInterval(timer);
    // After a failure, this stops the rest of the work.
    controller.abort();
  }
}
