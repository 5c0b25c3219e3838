import { InputError } from "../../common/input-error";
import type { EncodeOptions, Encoding } from "../../sentence/encoder";
import type { WorkerSettings } from "./main";
import { EncoderWorker, WorkerLost } from "./worker";

/** One call's sentences, which are handed out a batch at a time. */
interface Job {
  readonly sentences: readonly string[];
  readonly encodings: Encoding[];
  started: number;
  finished: number;
  resolve(encodings: Encoding[]): void;
  reject(error: Error): void;
}

/** A batch is small, so that urgent work never waits long, and each worker has a second one in hand. */
const BATCH_CHARACTERS = 600;
const BATCHES_IN_HAND = 2;
/** Another worker takes about as long to start as this many sentences take to read. */
const BACKLOG_FOR_ANOTHER = 150;
const IDLE_MS = { first: 5 * 60_000, others: 3_000 };

/** Shares sentences among as many workers as the backlog is worth. */
export class WorkerPool {
  private workers: EncoderWorker[] = [];
  private jobs: Job[] = [];
  private backlog = 0;
  private isClosed = false;

  constructor(
    private readonly settings: WorkerSettings,
    private readonly mostWorkers: number,
  ) {}

  encode(sentences: readonly string[], { signal, urgent }: EncodeOptions): Promise<Encoding[]> {
    let abort = () => {};
    return new Promise<Encoding[]>((resolve, reject) => {
      const job = { sentences, encodings: [], started: 0, finished: 0, resolve, reject };
      abort = () => this.fail(job, signal?.reason as Error);
      signal?.addEventListener("abort", abort);
      if (urgent) this.jobs.unshift(job);
      else this.jobs.push(job);
      this.backlog += sentences.length;
      this.dispatch();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Starts a worker ahead of the first sentence. */
  warmUp(): void {
    this.freeWorker();
  }

  close(): void {
    this.isClosed = true;
    for (const job of this.jobs) this.fail(job, new Error("The sentence model was closed."));
    for (const worker of this.workers) worker.end();
  }

  private fail(job: Job, error: Error): void {
    this.backlog -= job.sentences.length - job.started;
    job.started = job.sentences.length;
    this.jobs = this.jobs.filter((other) => other !== job);
    job.reject(error);
  }

  private freeWorker(): EncoderWorker | undefined {
    this.workers = this.workers.filter(({ isAlive }) => isAlive);
    const { length } = this.workers;
    if (length < this.mostWorkers && this.backlog >= length * BACKLOG_FOR_ANOTHER)
      this.workers.push(new EncoderWorker(this.settings, length === 0 ? IDLE_MS.first : IDLE_MS.others));
    return this.workers.find(({ load }) => load < BATCHES_IN_HAND);
  }

  private dispatch(): void {
    for (let worker; this.jobs.length > 0 && (worker = this.freeWorker());) {
      const job = this.jobs[0];
      const from = job.started;
      for (let size = 0; size < BATCH_CHARACTERS && job.started < job.sentences.length;)
        size += job.sentences[job.started++].length + 1;
      this.backlog -= job.started - from;
      if (job.started === job.sentences.length) this.jobs.shift();
      void this.run(worker, job, from, job.sentences.slice(from, job.started));
    }
  }

  /** A batch whose worker is lost gets one more try. */
  private async run(worker: EncoderWorker, job: Job, from: number, batch: readonly string[]): Promise<void> {
    try {
      const encodings = await worker.encode(batch).catch((error: unknown) => {
        if (!(error instanceof WorkerLost) || this.isClosed) throw error;
        return (this.freeWorker() ?? this.workers[0]).encode(batch);
      });
      encodings.forEach((encoding, place) => (job.encodings[from + place] = encoding));
      job.finished += batch.length;
      if (job.finished === job.sentences.length) job.resolve(job.encodings);
    } catch (error) {
      const isLost = error instanceof WorkerLost;
      this.fail(
        job,
        isLost ? new InputError(`The sentence model keeps stopping (${error.message}).`) : (error as Error),
      );
    }
    this.dispatch();
  }
}
