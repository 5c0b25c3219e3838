import { parentPort, workerData } from "node:worker_threads";
import { openLexicon } from "../../host/lexicon";
import { Analyser } from "../../text/analyser";
import { judgeBatch } from "./quick-batch";
import type { QuickWork } from "./quick-lines";

const { overlay, options } = workerData as QuickWork;
const analyser = new Analyser(openLexicon(overlay));

parentPort?.on("message", (text: string) => parentPort?.postMessage(judgeBatch(text, analyser, options)));
