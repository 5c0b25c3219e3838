import { setImmediate as nextTurn } from "node:timers/promises";

/** How long work may hold the thread before messages get a turn. */
const TURN_MS = 5;

/** The connection takes two turns of the event loop to read a message and act on it, and more to reply. */
export async function letMessagesThrough(): Promise<void> {
  for (let turn = 0; turn < 8; turn++) await nextTurn();
}

/** Visits each item without holding up other messages. Returns false if it was given up. */
export async function inTurns<T>(items: Iterable<T>, visit: (item: T) => unknown, isWanted: () => boolean) {
  let turnEnds = performance.now() + TURN_MS;
  for (const item of items) {
    if (performance.now() >= turnEnds) {
      await letMessagesThrough();
      if (!isWanted()) return false;
      turnEnds = performance.now() + TURN_MS;
    }
    visit(item);
  }
  return true;
}

/** Waits for work, but no longer than this. Returns whether it ended in time. */
export async function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<false>((resolve) => (timer = setTimeout(resolve, ms, false)));
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}
