import { Worker } from "node:worker_threads";
import { programPath } from "./program";

/** With one job in hand and the next ones waiting, a thread is never idle while its caller is busy. */
const JOBS_A_THREAD = 3;

interface Thread<Result> {
  readonly worker: Worker;
  readonly waiting: { resolve(result: Result): void; reject(error: unknown): void }[];
}

/** Threads that run one of our programs, which answers each message with one of its own. */
export class Threads<Job, Result> {
  private readonly threads: readonly Thread<Result>[];

  constructor(program: string, count: number, workerData: unknown) {
    this.threads = Array.from({ length: count }, () => {
      const waiting: Thread<Result>["waiting"] = [];
      const worker = new Worker(programPath(program), { workerData, execArgv: [] })
        .on("message", (result: Result) => waiting.shift()?.resolve(result))
        // A thread that has failed looks busy from then on.
        .on("error", (error) => {
          for (const job of waiting) job.reject(error);
          waiting.length = JOBS_A_THREAD;
        });
      return { worker, waiting };
    });
  }

  /** Undefined if every thread has enough to do, so that the caller may do the job itself. */
  offer(job: Job): Promise<Result> | undefined {
    const thread = this.threads.find(({ waiting }) => waiting.length < JOBS_A_THREAD);
    thread?.worker.postMessage(job);
    return thread && new Promise((resolve, reject) => thread.waiting.push({ resolve, reject }));
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }
}
