import { fork, type ChildProcess } from "node:child_process";
import { InputError } from "../../common/input-error";
import type { Encoding } from "../../sentence/encoder";
import { programPath } from "../program";
import type { WorkerReply, WorkerSettings } from "./main";

/** Its process ended with work in hand. */
export class WorkerLost extends Error {}

/** The model in a child process: a crash in native code spares us, and ending it gives all of its memory back. */
export class EncoderWorker {
  isAlive = true;
  private readonly child: ChildProcess;
  private readonly waiting: { resolve(encodings: Encoding[]): void; reject(error: Error): void }[] = [];
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    settings: WorkerSettings,
    private readonly idleMs: number,
  ) {
    this.child = fork(programPath("encoder.js"), [JSON.stringify(settings)], {
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      // It keeps nothing for long, so a larger young generation would only take memory.
      execArgv: ["--max-semi-space-size=1"],
      // The pinned ONNX Runtime uploads nothing. Later ones do, unless this is set.
      env: { ...process.env, ORT_DISABLE_TELEMETRY: "1" },
    });
    this.child.on("message", (reply: WorkerReply) => this.receive(reply));
    this.child.on("exit", (code, signal) => this.end(signal ?? `exit code ${code}`));
    this.child.on("error", ({ message }) => this.end(message));
    this.rest();
  }

  /** The lists of sentences that it has yet to answer. */
  get load(): number {
    return this.waiting.length;
  }

  encode(sentences: readonly string[]): Promise<Encoding[]> {
    clearTimeout(this.idleTimer);
    this.child.ref();
    this.child.channel?.ref();
    this.child.send(sentences);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  end(cause = "closed"): void {
    this.isAlive = false;
    clearTimeout(this.idleTimer);
    this.child.kill();
    for (const one of this.waiting.splice(0)) one.reject(new WorkerLost(cause));
  }

  private receive(reply: WorkerReply): void {
    const asker = this.waiting.shift();
    if ("encodings" in reply) asker?.resolve(reply.encodings);
    else asker?.reject(new InputError(reply.failure));
    if (this.waiting.length === 0) this.rest();
  }

  /** An idle worker does not keep our own process from ending. */
  private rest(): void {
    this.child.unref();
    this.child.channel?.unref();
    this.idleTimer = setTimeout(() => this.end(), this.idleMs).unref();
  }
}
