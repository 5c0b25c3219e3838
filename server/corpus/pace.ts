/** How long work may hold its thread before others get a turn. */
const TURN_MS = 5;

export class Cancelled extends Error {}

/** Lets long work share its thread, say how far it is, and be stopped. */
export class Pace {
  private turnEnds = performance.now() + TURN_MS;

  constructor(
    private readonly report: (message: string, done: number) => void = () => undefined,
    readonly signal?: AbortSignal,
  ) {}

  get isDue(): boolean {
    return performance.now() >= this.turnEnds;
  }

  /** The pace of one stage, which takes the work from `start` to `end`. */
  part(start: number, end: number): Pace {
    return new Pace((message, done) => this.report(message, start + done * (end - start)), this.signal);
  }

  /** `done` is from 0 to 1. Throws `Cancelled` once the signal is aborted. */
  async pause(message: string, done: number): Promise<void> {
    this.report(message, done);
    await new Promise(setImmediate);
    if (this.signal?.aborted) throw new Cancelled();
    this.turnEnds = performance.now() + TURN_MS;
  }
}
