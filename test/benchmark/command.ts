import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { cleanEnvironment, CLI, folderWith } from "../support/command";
import { printTable } from "../support/report";
import { passages, prose } from "./inputs";
import { median } from "./latency";

const MB = 1_000_000;
const PEER = join(__dirname, "peer.cjs");

const cwd = () =>
  folderWith({
    "10KB.txt": passages(10_000),
    "5MB.txt": passages(5 * MB),
    "50MB.txt": passages(50 * MB),
    "10KB.md": prose(10_000),
    "1MB.md": prose(MB),
    "10MB.md": prose(10 * MB),
    "words.tsv": "table\tnegative\n",
  });

/** The median time of the whole process, in milliseconds, with its output thrown away. */
function time(args: readonly string[], folder: string, runs: number): number {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    const { status } = spawnSync(process.execPath, args, { cwd: folder, env: cleanEnvironment(), stdio: "ignore" });
    if (status !== 0 && !args.includes("--fail-on")) throw new Error(`node ${args.join(" ")} exited with ${status}`);
    return performance.now() - start;
  });
  return Math.round(median(times));
}

export function run(): void {
  const folder = cwd();
  const ours = (args: string, runs = 5) => time([CLI, ...args.split(" ")], folder, runs);
  const sizes = ["10KB", "5MB", "50MB"];
  const tonewalk = sizes.map((size) => ours(`text --lines ${size}.txt`));
  const sentiment = sizes.map((size) => time([PEER, "sentiment", `${size}.txt`], folder, 5));
  // These two would take minutes on the largest input.
  const slowPeer = (name: string) => [
    name,
    ...sizes.slice(0, 2).map((size) => time([PEER, name, `${size}.txt`], folder, 1)),
    "",
  ];
  printTable("A verdict for each line: whole process, in ms", [
    ["", ...sizes],
    ["tonewalk text --lines", ...tonewalk],
    ["sentiment", ...sentiment],
    slowPeer("wink-nlp"),
    slowPeer("vader-sentiment"),
    [
      "Times the speed of sentiment (target: 2 at 50MB)",
      ...sizes.map((_, i) => (sentiment[i] / tonewalk[i]).toFixed(2)),
    ],
  ]);

  const commands = [
    "word cantankerous",
    "word cantankerous --words words.tsv",
    "word cantankerous --method sample",
    "word maravilloso --language es",
    "text 10KB.md",
    "text 1MB.md",
    "text 10MB.md",
    "text --fail-on negative 1MB.md",
    "text --lines --json 5MB.txt",
    "text --lines --json 50MB.txt",
    "learn 10KB.txt --out small.tsv",
    "learn 5MB.txt --out large.tsv",
  ];
  printTable("Other commands: whole process, in ms (target: ten times the input in at most 12 times the time)", [
    ["Command", "ms"],
    ["node -e 0", time(["-e", "0"], folder, 5)],
    ...commands.map((args) => [`tonewalk ${args}`, ours(args, 3)]),
  ]);
}
