import { execSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/command";
import { printTable } from "../support/report";
import { answers, KB, MB, passages, scaled, sizeOf, unrepeated } from "./inputs";
import { mediansInTurn, ROUNDS, sideBySide } from "./measure";
import { runNode, runTonewalk } from "./processes";

const TRANSFORMERS_VERSION = "4.3.2";
const TRANSFORMERS = join(__dirname, `../../.cache/transformers-${TRANSFORMERS_VERSION}`);
/** Its ONNX Runtime is a later one than ours, and would upload usage data. */
const NO_TELEMETRY = { ORT_DISABLE_TELEMETRY: "1" };

const fileWith = (text: string) => ({ cwd: folderWith({ "lines.txt": text }) });

function runTransformers(cwd: string, ...flags: string[]) {
  return runNode([join(__dirname, "model-peer.cjs"), TRANSFORMERS, "lines.txt", ...flags], { cwd, env: NO_TELEMETRY });
}

/** It is no dependency of ours, so it and its model are fetched the first time that they are wanted. */
async function installTransformers(): Promise<void> {
  const done = join(TRANSFORMERS, "installed");
  if (existsSync(done)) return;
  mkdirSync(TRANSFORMERS, { recursive: true });
  const command = `npm install --prefix . --ignore-scripts --no-audit --no-fund @huggingface/transformers@${TRANSFORMERS_VERSION}`;
  execSync(command, { cwd: TRANSFORMERS, stdio: "inherit" });
  await runTransformers(fileWith("A line.\n").cwd, "--download");
  writeFileSync(done, "");
}

export async function withModel(): Promise<void> {
  await installTransformers();
  const counts = [400, 4000].map(scaled);
  const columns = [];
  for (const count of counts) {
    const { cwd } = fileWith(`${answers(count).join("\n")}\n`);
    const peaks = [0, 0];
    const runs = [() => runTonewalk("text --lines lines.txt", { cwd }), () => runTransformers(cwd)];
    const measures = runs.map((run, place) => async () => {
      const { time, memory } = await run();
      peaks[place] = Math.max(peaks[place], memory);
      return time;
    });
    const [ours, theirs] = await mediansInTurn(ROUNDS, measures);
    const inWasm =
      count === counts[0]
        ? await runTonewalk("text --lines lines.txt", { cwd, env: { TONEWALK_RUNTIME: "wasm" } })
        : undefined;
    columns.push({
      "tonewalk text --lines": ours,
      "transformers.js, all-MiniLM-L6-v2 at 8 bits": theirs,
      "Times the speed of transformers.js": theirs / ours,
      "Tonewalk in WebAssembly": inWasm?.time,
      "Tonewalk's peak memory, MB": peaks[0],
      "transformers.js's peak memory, MB": peaks[1],
    });
  }
  printTable("A verdict for each line, with the sentence model: whole process, in ms", [
    ["Different answers", ...counts],
    ...sideBySide(columns),
  ]);
}

export async function withWalk(): Promise<void> {
  const repeating = [10 * KB, 5 * MB, 50 * MB].map((bytes) => passages(scaled(bytes)));
  const texts = [...repeating, unrepeated(scaled(50 * MB))];
  const columns = [];
  for (const [place, text] of texts.entries()) {
    const settings = fileWith(text);
    const peer = async (name: string) =>
      (await runNode([join(__dirname, "word-peer.cjs"), name, "lines.txt"], settings)).time;
    const walk = async () => (await runTonewalk("text --lines --quick lines.txt", settings)).time;
    const [ours, sentiment] = await mediansInTurn(ROUNDS, [walk, () => peer("sentiment")]);
    // These would take minutes on the largest inputs.
    const slowPeer = (name: string) => (place < 2 ? peer(name) : undefined);
    columns.push({
      "tonewalk text --lines --quick": ours,
      sentiment,
      "wink-nlp": await slowPeer("wink-nlp"),
      "vader-sentiment": await slowPeer("vader-sentiment"),
      "Times the speed of sentiment": sentiment / ours,
    });
  }
  const sizes = texts.map((text) => sizeOf(Buffer.byteLength(text)));
  printTable("A verdict for each line, by words alone: whole process, in ms", [
    ["", ...sizes.slice(0, -1), `${sizes.at(-1)} with no repeats`],
    ...sideBySide(columns),
  ]);
}
