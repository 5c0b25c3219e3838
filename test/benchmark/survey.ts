import { EventEmitter, once } from "node:events";
import type { AnswerQuery, ReviewChoices, SurveyEdit, SurveyNews } from "../../server/protocol/survey";
import { type Client, uriOf } from "../protocol/support/client";
import { folderWith } from "../support/command";
import { printTable } from "../support/report";
import { answers, QUESTION, scaled, tableOf } from "./inputs";
import { median, medianOf, ROUNDS, shown, sideBySide, timeOf } from "./measure";
import { modelTimeDuring, peakMemoryDuring, runTonewalk } from "./processes";
import { withClient } from "./session";

const LABELS = ["positive", "neutral", "negative"] as const;
const CODEBOOK = ["Staff", "Waiting time", "Food", "Price", "Teaching", "Cleanliness"].join("\n");

type Figures = Partial<Record<string, number>>;

/** A survey in a project of its own, with an empty cache. */
function newProject(count: number) {
  const cwd = folderWith({ "survey.csv": tableOf(answers(count)), "themes.tsv": CODEBOOK, ".tonewalk/words.tsv": "" });
  return { cwd, env: { TONEWALK_CACHE: folderWith() }, uri: uriOf(cwd, "survey.csv") };
}
type Project = ReturnType<typeof newProject>;

function newsFrom(client: Client): EventEmitter {
  const events = new EventEmitter();
  client.connection.onNotification(
    "tonewalk/survey/news",
    ({ news }: { news: SurveyNews }) => void events.emit(news.kind, news),
  );
  return events;
}

/** From the request until the view has each set of figures. The server has been started, but has read nothing. */
async function timeOpening(client: Client, { uri }: Project): Promise<Figures> {
  const start = performance.now();
  const figures: Figures = { "Open to provisional figures": undefined };
  const note = (what: string) => (figures[what] ??= performance.now() - start);
  const news = newsFrom(client);
  news.on("provisional", () => note("Open to provisional figures"));
  news.on("progress", ({ secondsLeft }) => secondsLeft !== undefined && note("Open to a first time left"));
  const overview = () =>
    client.ask("tonewalk/survey/overview", { uri }).then(() => note("Open to final figures, with themes"));
  figures["Peak memory meanwhile, MB"] = await peakMemoryDuring(client.process.pid, overview);
  return figures;
}

function timeCancel({ uri, env }: Project): Promise<number> {
  return withClient({ env }, async (client) => {
    const provisional = once(newsFrom(client), "provisional");
    const overview = client.ask("tonewalk/survey/overview", { uri });
    if (!Array.isArray(await Promise.race([provisional, overview]))) return NaN;
    return timeOf(() => Promise.all([client.ask("tonewalk/survey/cancel", { uri }), overview]));
  });
}

async function timeReview(client: Client, { uri, cwd }: Project, runs: number): Promise<Figures> {
  const overview = (choices?: ReviewChoices) => client.ask("tonewalk/survey/overview", { uri, ...choices });
  const page = (query: Partial<AnswerQuery>, from = 0) =>
    client.ask("tonewalk/survey/answers", {
      uri,
      query: { question: QUESTION, order: "file", ...query },
      listing: 0,
      from,
      count: 100,
    });
  const change = (edit: SurveyEdit) => client.ask("tonewalk/survey/edit", { uri, edit }).then(() => overview());
  const write = (kind: "export" | "report", name: string) =>
    client.ask("tonewalk/survey/export", { uri, kind, target: uriOf(cwd, name) });
  const time = (work: (run: number) => Promise<unknown>, times = runs) =>
    medianOf(times, (run) => timeOf(() => work(run)));

  const listed = (await page({})).answers;
  const figures: Figures = {
    "Scroll to another page": await time((run) => page({}, 100 * run), 5),
    Search: await time((run) => page({ search: ["staff", "love", "the"][run] }), 3),
    Sort: await time((run) => page({ order: (["negative", "unsure", "typical"] as const)[run] }), 3),
    "Findings by another column": await time((run) => overview({ by: run % 2 ? "Team" : "Rating" })),
    Report: await time(() => write("report", "report.html"), 1),
    "Export to CSV": await time(() => write("export", "out.csv"), 1),
    "Export to a workbook": await time(() => write("export", "out.xlsx"), 1),
  };
  figures["The model's work for all those changes"] = await modelTimeDuring(client.process.pid, async () => {
    figures["Change of γ to fresh findings"] = await time(
      (run) => (client.configure({ gamma: 0.5 + (run % 5) / 20 }), overview()),
    );
  });
  return {
    ...figures,
    "Correct a label, and learn from it": await time((run) =>
      change({ kind: "label", answer: listed[run], label: LABELS[run % 3] }),
    ),
    "Add a theme": await time((run) =>
      change({ kind: "addTheme", name: `Queue ${run + 1}`, description: "long queues" }),
    ),
  };
}

async function overProtocol(count: number, runs: number): Promise<Figures> {
  const openings: Figures[] = [];
  const projects = Array.from({ length: runs }, () => newProject(count));
  for (const one of projects) openings.push(await withClient({ env: one.env }, (client) => timeOpening(client, one)));
  const cancel = await timeCancel(newProject(count));
  const [project] = projects;
  const medians = Object.keys(openings[0]).map((name) => [name, median(openings.map((one) => one[name] ?? NaN))]);
  return withClient({ env: project.env }, async (client) => ({
    ...(Object.fromEntries(medians) as Figures),
    "Cancel to stopped": cancel,
    "Open again in a new server, from the cache": await timeOf(() =>
      client.ask("tonewalk/survey/overview", { uri: project.uri }),
    ),
    ...(await timeReview(client, project, runs)),
  }));
}

async function onCommandLine(count: number): Promise<Figures> {
  const project = newProject(count);
  const time = async (options: string) => (await runTonewalk(`survey survey.csv ${options}`.trim(), project)).time;
  const first = await runTonewalk("survey survey.csv", project);
  return {
    "Findings, with themes": first.time,
    "Peak memory meanwhile, MB": first.memory,
    "Again, from the cache": await time(""),
    "Again, with --codebook": await time("--codebook themes.tsv"),
    "Again, with --out and --report": await time("--by Team --out out.csv --report out.html"),
    "With --quick": await time("--quick"),
  };
}

async function printFor(title: string, counts: number[], measure: (count: number) => Promise<Figures>): Promise<void> {
  const columns = [];
  const sizes = counts.map((count) => Math.max(50, scaled(count)));
  for (const count of sizes) columns.push(await measure(count));
  printTable(title, [["Different answers", ...sizes.map(shown)], ...sideBySide(columns)]);
}

export async function usual(): Promise<void> {
  await printFor("Review Survey, over the protocol, in ms", [500, 5000], (count) => overProtocol(count, ROUNDS));
  await printFor("tonewalk survey: whole process, in ms", [500, 5000], onCommandLine);
}

export function large(): Promise<void> {
  return printFor("Review Survey, over the protocol, in ms", [10_000, 100_000], (count) => overProtocol(count, 1));
}

export function largeOnCommandLine(): Promise<void> {
  return printFor("tonewalk survey: whole process, in ms", [10_000, 100_000], onCommandLine);
}
