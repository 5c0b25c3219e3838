import { parentPort, workerData } from "node:worker_threads";
import { solveJob, type SolverJob } from "../lexicon/overlay/solver";

parentPort?.postMessage(solveJob(workerData as SolverJob));
