import type { Lexicon } from "../lexicon/lexicon";
import { lexiconOver, lexiconSolvedBy } from "../lexicon/open";
import type { Overlay } from "../lexicon/overlay/overlay";
import type { Solved, SolverJob } from "../lexicon/overlay/solver";
import { programPath } from "./program";
import { builtWordModel } from "./word-model";

/** The word model that ships, under an overlay. */
export function openLexicon(overlay: Overlay = {}): Lexicon {
  return lexiconOver(builtWordModel, overlay);
}

/** The same, without holding up this thread while the graph is solved. */
export function openLexiconInBackground(overlay: Overlay): Promise<Lexicon> {
  return lexiconSolvedBy(solveInWorker, builtWordModel, overlay);
}

let solves = 0;

/** The worker shares the large arrays, and ends with its job, so nothing stays in memory. */
async function solveInWorker(job: SolverJob): Promise<Solved> {
  const { Worker } = await import("node:worker_threads");
  const worker = new Worker(programPath("solver.js"), { workerData: job, execArgv: [] });
  return new Promise((resolve, reject) => {
    if (solves++ > 0) collectGarbage().catch(reject);
    worker.once("message", resolve).once("error", reject);
    worker.once("exit", (code) => reject(new Error(`The solver stopped with code ${code}.`)));
  });
}

/** V8 does not count shared arrays when it decides to collect, so those of old lexicons would pile up: 4 MB a seed. */
async function collectGarbage(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--expose-gc");
  ((await import("node:vm")).runInNewContext("globalThis.gc") as (() => void) | undefined)?.();
}
