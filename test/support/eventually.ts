import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Tries `check` until it no longer throws, for what happens in another process. */
export async function eventually<Result>(check: () => Result | PromiseLike<Result>): Promise<Result> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
