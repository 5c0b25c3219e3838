import { folderWith } from "../support/command";
import { printTable } from "../support/report";
import { ENDINGS, KB, markedUp, MB, passages, prose, scaled, sizeOf } from "./inputs";
import { medianOf, ROUNDS, type Row, shown } from "./measure";
import { runNode, runTonewalk } from "./processes";

const WORD_OPTIONS = [
  "cantankerous",
  "cantankerous --words words.tsv",
  "cantankerous --method sample",
  "maravilloso --language es",
];

/** Each run has a folder of its own, so that none finds another's output. */
function timeOn(args: string, files: Record<string, string>, runs: number): Promise<number> {
  return medianOf(runs, async () => (await runTonewalk(args, { cwd: folderWith(files) })).time);
}

/** The last of `args` is the file, which is made at this size and at ten times it. */
async function growth(args: string, bytes: number, make: (bytes: number) => string): Promise<Row> {
  const [file, size] = [args.slice(args.lastIndexOf(" ") + 1), scaled(bytes)];
  const small = await timeOn(args, { [file]: make(size) }, ROUNDS);
  const large = await timeOn(args, { [file]: make(10 * size) }, Math.ceil(ROUNDS / 3));
  return [`tonewalk ${args}`, sizeOf(size), ...[small, large, large / small].map(shown)];
}

export async function run(): Promise<void> {
  const words = [["node -e 0", shown(await medianOf(ROUNDS, async () => (await runNode(["-e", "0"])).time))]];
  for (const args of WORD_OPTIONS.map((options) => `word ${options}`))
    words.push([`tonewalk ${args}`, shown(await timeOn(args, { "words.tsv": "table\tnegative\n" }, ROUNDS))]);
  const hook = "text --fail-on rude COMMIT_EDITMSG";
  words.push([`tonewalk ${hook}`, shown(await timeOn(hook, { COMMIT_EDITMSG: prose(300) }, ROUNDS))]);
  printTable("One word or message: whole process", [["Command", "ms"], ...words]);

  const rows = [
    await growth("text a.md", 10 * KB, prose),
    await growth("text --fail-on rude a.md", 10 * KB, prose),
    await growth("text --lines --quick --json a.txt", 5 * MB, passages),
    await growth("learn --out links.tsv a.txt", 500 * KB, passages),
  ];
  for (const ending of ENDINGS)
    rows.push(await growth(`text --quick a.${ending}`, 100 * KB, (bytes) => markedUp(ending, bytes)));
  printTable("Documents: whole process", [["Command", "Input", "ms", "ms for ten times that", "Ratio"], ...rows]);
}
