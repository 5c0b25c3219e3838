import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import type { AnswerPage, Overview, ReviewRequest } from "../../server/protocol/survey";
import { EMPTY_STORE, storedAnswerOf } from "../../server/survey/store";
import { Client, uriOf } from "../protocol/support/client";
import { cleanEnvironment, CLI, folderWith } from "../support/command";
import { printTable } from "../support/report";
import { lines } from "./inputs";
import { HEADER, median, medianOf, row, tableOf, timeOf } from "./latency";

const PEAK_MEMORY = 'process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)));';
const LABELS = ["positive", "neutral", "negative"] as const;

/** Where the source runs out, a number keeps the answers apart, so that remembering them gains nothing. */
function surveyOf(answers: number): string {
  return tableOf(
    lines(answers)
      .map((text, index) => `${text} ${index % 997}`)
      .join("\n"),
  );
}

function commandRows(folder: string): string[][] {
  const measure = (args: string, runs: number) => {
    const results = Array.from({ length: runs }, () => {
      const program = ["--require", join(folder, "peak.cjs"), CLI, "survey", ...args.split(" ")];
      const start = performance.now();
      const result = spawnSync(process.execPath, program, {
        cwd: folder,
        env: cleanEnvironment(),
        stdio: ["ignore", "ignore", "pipe", "pipe"],
      });
      if (result.status !== 0) throw new Error(String(result.stderr));
      return { time: performance.now() - start, memory: Number(result.output[3]) / 1024 };
    });
    return { time: median(results.map(({ time }) => time)), memory: Math.max(...results.map(({ memory }) => memory)) };
  };
  const usual = measure("100000.csv", 5).time;
  const million = measure("1000000.csv", 1);
  const exported = measure("1000000.csv --by Team --out out.csv --report out.html", 1);
  return [
    row("Summarise 5,000 answers", measure("5000.csv", 5).time, "ms"),
    row("Summarise 100,000", usual, "ms", 2000),
    row("The same, with 100 corrections", measure("taught/100000.csv", 3).time, "ms"),
    row("The same, --json", measure("100000.csv --json", 3).time, "ms"),
    row("Summarise 1,000,000", million.time, "ms", 12 * usual, `12 times 100,000: ${(12 * usual).toFixed(0)} ms`),
    row("Its peak memory", million.memory, "MB", 500),
    row("The same, split, with export and report", exported.time, "ms"),
    row("Its peak memory", exported.memory, "MB", 500),
  ];
}

async function reviewRows(answers: number): Promise<string[][]> {
  const text = surveyOf(answers);
  const client = await Client.start();
  const uri = uriOf(folderWith({ "survey.csv": text }), "survey.csv");
  const ask = <Result>(name: ReviewRequest, params = {}) =>
    client.request<Result>(`tonewalk/survey/${name}`, { ...params, uri });
  const overview = (by?: string) => ask<Overview>("overview", { by });
  const page = (query: object, from = 0) =>
    ask<AnswerPage>("answers", {
      query: { question: "Any comments?", order: "file", ...query },
      listing: 0,
      from,
      count: 100,
    });
  const rows: string[][] = [];
  const add = async (what: string, runs: number, work: (run: number) => Promise<unknown>) => {
    const time = await medianOf(runs, (run) => timeOf(() => work(run)));
    rows.push(row(`${answers.toLocaleString("en")}: ${what}`, time, "ms"));
  };

  await add("open from disk", 1, () => overview());
  const first = await page({});
  const label = (run: number) =>
    ask("edit", { edit: { kind: "label", answer: first.answers[run], label: LABELS[run % 3] } });
  await add("scroll to another page", 21, (run) => page({}, 200 * run));
  await add("search", 5, (run) => page({ search: ["work", "love", "day", "the", "zzz"][run] }));
  await add("sort", 3, (run) => page({ order: ["negative", "unsure", "positive"][run] }));
  await add("split", 1, () => overview("Team"));
  const memory = Number(execFileSync("ps", ["-o", "rss=", "-p", String(client.process.pid)])) / 1024;
  rows.push(row(`${answers.toLocaleString("en")}: the server's memory`, memory, "MB"));
  if (answers <= 100_000) {
    await add("save a label", 90, label);
    await add("relabel, learn and summarise", 7, (run) => label(90 + run).then(() => overview()));
    await client.diagnostics(client.open(text, "plaintext", uri));
    await overview();
    await add(
      "edit to fresh summary",
      5,
      (run) => (client.edit(uri, client.rangeOf(uri, " the "), ` a${run} `), overview()),
    );
    await add("change of γ to fresh summary", 3, (run) => (client.configure({ gamma: 0.5 + run / 10 }), overview()));
  }
  await client.stop();
  return rows;
}

export async function run(): Promise<void> {
  const corrections = lines(100).map((text, index) => ({
    ...storedAnswerOf({ question: "Any comments?", text: `${text} ${index % 997}` }),
    label: LABELS[index % 3],
  }));
  const store = { ...EMPTY_STORE, corrections };
  const folder = folderWith({
    ...Object.fromEntries([5000, 100_000, 1_000_000].map((answers) => [`${answers}.csv`, surveyOf(answers)])),
    "taught/100000.csv": surveyOf(100_000),
    "taught/.tonewalk/surveys.json": JSON.stringify(store),
    "peak.cjs": PEAK_MEMORY,
  });
  printTable("tonewalk survey: whole process", [HEADER, ...commandRows(folder)]);
  const reviews = [...(await reviewRows(5000)), ...(await reviewRows(100_000)), ...(await reviewRows(1_000_000))];
  printTable("Review Survey, over the protocol, by number of answers (medians)", [HEADER, ...reviews]);
}
