import { setTimeout } from 'node:timers/promises';

/**
 * Repeats `check` until it stops throwing, and returns its value. When time is up, its last error is thrown.
 * Give `assert.ok` a message: without one, Node 20 can search tsx's output for the call until the time is up.
 */
export async function eventually<T>(check: () => T | PromiseLike<T>, timeoutMs = 15_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
