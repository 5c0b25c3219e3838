import { parentPort, workerData } from "node:worker_threads";
import { solveJob, type SolverJob } from "./solver";

parentPort?.postMessage(solveJob(workerData as SolverJob));
