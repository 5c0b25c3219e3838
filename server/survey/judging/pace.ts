import type { UpdateWatcher } from "../reviewing";

/** How many answers are worked through between two pauses. */
const STRIDE = 500;

/** Tells a watcher how an update is getting on, and stops it when told to. */
export class UpdatePace {
  readonly signal: AbortSignal | undefined;
  done = 0;

  constructor(private readonly watcher: UpdateWatcher) {
    this.signal = watcher.signal;
  }

  readonly pause = async (done = this.done): Promise<void> => {
    this.done = Math.max(this.done, done);
    await this.watcher.progress?.(this.done);
    this.signal?.throwIfAborted();
  };

  /** Visits each item, taking the progress from where it stands to `until`. */
  async each<Item>(items: readonly Item[], until: number, visit: (item: Item) => void): Promise<void> {
    const from = this.done;
    for (let at = 0; at < items.length; at++) {
      visit(items[at]);
      if (at % STRIDE === STRIDE - 1) await this.pause(from + ((until - from) * at) / items.length);
    }
  }
}
