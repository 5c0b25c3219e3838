import { setImmediate } from "node:timers/promises";
import type { SurveyNews } from "../../protocol/survey";

const PROGRESS_MS = 200;
/** Until it has been watched for this long, a job's pace says little. */
const SETTLING_MS = 1500;

/** What long work is given. Each function throws once the job has been stopped, and lets other requests run. */
export interface ReviewJob {
  readonly signal: AbortSignal;
  readonly progress: (done: number) => Promise<void>;
  readonly pause: () => Promise<void>;
}

/** Runs one review's work in turn. */
export class Jobs {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly stoppable = new Map<AbortController, "update" | "export">();

  constructor(private readonly tell: (news: SurveyNews) => void) {}

  /** For short work that must not be lost. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Gives null if it is stopped. */
  run<T>(kind: "update" | "export", work: (job: ReviewJob) => Promise<T>): Promise<T | null> {
    const controller = new AbortController();
    const { signal } = controller;
    this.stoppable.set(controller, kind);
    return this.inTurn(async () => {
      try {
        signal.throwIfAborted();
        return await work(this.jobOf(signal));
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      } finally {
        this.stoppable.delete(controller);
      }
    });
  }

  /** With no kind, all. */
  stop(kind?: "update"): void {
    for (const [controller, its] of this.stoppable) if (its === (kind ?? its)) controller.abort();
  }

  private jobOf(signal: AbortSignal): ReviewJob {
    let due = Date.now() + PROGRESS_MS;
    let first: { time: number; done: number } | undefined;
    const pause = async () => {
      await setImmediate();
      signal.throwIfAborted();
    };
    const progress = (done: number) => {
      const time = Date.now();
      if (time < due) return pause();
      due = time + PROGRESS_MS;
      first ??= { time, done };
      const [spent, gained] = [time - first.time, done - first.done];
      const secondsLeft = spent > SETTLING_MS && gained > 0 ? ((1 - done) * spent) / gained / 1000 : undefined;
      this.tell({ kind: "progress", done, secondsLeft });
      return pause();
    };
    return { signal, progress, pause };
  }
}
