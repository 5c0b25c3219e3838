import { execFileSync, spawnSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { Client, type ClientOptions, SERVER, uriOf } from "../protocol/support/client";
import { folderWith } from "../support/command";
import { printTable } from "../support/report";
import { passages, prose } from "./inputs";
import { editRows, HEADER, median, medianOf, row, tableOf, timeOf } from "./latency";

const KB = 1000;
const MB = 1000 * KB;
const PAINTS: ClientOptions = { initializationOptions: { paints: true } };

type Rows = string[][];

async function withClient<Result>(options: ClientOptions, use: (client: Client) => Promise<Result>): Promise<Result> {
  const client = await Client.start(options);
  const result = await use(client);
  await client.stop();
  return result;
}

/** A screenful, and the margins that the extension paints around it. */
function paint(client: Client, uri: string, offset: number): Promise<unknown> {
  const [start, end] = [offset - 5 * KB, offset + 5 * KB].map((at) => client.document(uri).positionAt(at));
  return client.request("tonewalk/paint", { uri, ranges: [{ start, end }] });
}

/** The two are run in turn, so that they meet the same noise. */
async function startUp(name: string, program?: string[]): Promise<Rows> {
  const text = prose(10 * KB);
  const [bare, ours]: number[][] = [[], []];
  for (let run = 0; run < 15; run++) {
    bare.push(await timeOf(() => spawnSync(process.execPath, ["-e", "0"])));
    const start = performance.now();
    const uri = uriOf(folderWith(), "a.md");
    ours.push(
      await withClient(
        { program },
        async (client) => (await client.diagnostics(client.open(text, "markdown", uri)), performance.now() - start),
      ),
    );
  }
  const limit = 4 * median(bare);
  return [
    row(
      `Start to first diagnostics on 10 KB, ${name}`,
      median(ours),
      "ms",
      limit,
      `4 × node -e 0: ${limit.toFixed(0)} ms`,
    ),
  ];
}

/** Types a letter at places all over the text. The edit is sent directly, so the client's own copy costs nothing. */
function typist(client: Client, uri: string) {
  const document = client.document(uri);
  const text = document.getText();
  let version = document.version;
  return (run: number) => {
    const offset = Math.max(0, text.indexOf(" the ", ((run * 0.618) % 0.98) * text.length)) + 1;
    const position = document.positionAt(offset);
    const range = { start: position, end: document.positionAt(offset + 1) };
    const contentChanges = [{ range, text: String.fromCharCode(97 + (version % 26)) }];
    client.notify("textDocument/didChange", { textDocument: { uri, version: ++version }, contentChanges });
    return { offset, version, position: document.positionAt(offset + 5) };
  };
}

async function editing(): Promise<Rows> {
  const documents = [
    [prose(10 * KB), "markdown", "a.md"],
    [prose(MB), "markdown", "a.md"],
    [tableOf(passages(8.2 * MB)), "plaintext", "a.csv"],
  ];
  const times = { marks: [] as number[], diagnostics: [] as number[], hover: [] as number[] };
  for (const [text, language, name] of documents) {
    await withClient(PAINTS, async (client) => {
      const uri = client.open(text, language, uriOf(folderWith(), name));
      await client.diagnostics(uri);
      const type = typist(client, uri);
      const measure = (wait: (edit: ReturnType<typeof type>) => Promise<unknown>) =>
        medianOf(101, async (run) => {
          const start = performance.now();
          const edit = type(run);
          await wait(edit);
          const time = performance.now() - start;
          await client.diagnostics(uri, edit.version);
          return time;
        });
      times.marks.push(await measure(({ offset }) => paint(client, uri, offset)));
      times.diagnostics.push(await measure(({ version }) => client.diagnostics(uri, version)));
      times.hover.push(
        await measure(({ position }) => client.request("textDocument/hover", { textDocument: { uri }, position })),
      );
    });
  }
  return Object.entries(times).flatMap(([what, values]) => editRows(`Edit to fresh ${what}`, values));
}

function reconfiguring(): Promise<Rows> {
  const folder = folderWith();
  return withClient({ ...PAINTS, folders: [folder] }, async (client) => {
    const uri = client.open(prose(MB), "markdown", uriOf(folder, "a.md"));
    await client.diagnostics(uri);
    const repaint = () => paint(client, uri, MB / 2);
    const gamma = await medianOf(21, (run) => timeOf(() => (client.configure({ gamma: 0.5 + run / 50 }), repaint())));
    let longestWait = 0;
    const seed = await medianOf(7, async (run) => {
      await pause(1000);
      const labelling = {
        uri,
        word: ["table", "window", "river"][run % 3],
        label: run % 2 ? "positive" : "negative",
        scope: "project",
      };
      let done = false;
      const time = timeOf(() =>
        client
          .request("workspace/executeCommand", { command: "tonewalk.labelWord", arguments: [labelling] })
          .then(repaint),
      );
      void time.then(() => (done = true));
      for (; !done; await pause(20)) longestWait = Math.max(longestWait, await timeOf(repaint));
      return time;
    });
    return [
      row("Change of γ to fresh marks, 1 MB", gamma, "ms", 50),
      row("New seed to fresh marks, 1 MB", seed, "ms", 500),
      row("Longest wait for marks meanwhile", longestWait, "ms"),
    ];
  });
}

function memory(): Promise<Rows> {
  return withClient(PAINTS, async (client) => {
    const resident = () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(client.process.pid)])) / 1024;
    const uri = client.open(`He is cantankerous.\n\n${prose(100 * KB)}`);
    await client.hover(uri, "cantankerous");
    const rows = [row("Memory, English, edges loaded", resident(), "MB", 150)];
    const type = typist(client, uri);
    for (let run = 1; run <= 10_000; run++) {
      await client.diagnostics(uri, type(run).version);
      if (run % 5000 === 0) rows.push(row(`Memory after ${run.toLocaleString("en")} edits`, resident(), "MB", 150));
    }
    const texts = prose(10 * MB);
    const folder = folderWith();
    for (let run = 1; run <= 1000; run++) {
      const other = client.open(
        texts.slice((run - 1) * 9 * KB, run * 9 * KB),
        "markdown",
        uriOf(folder, `${run % 50}`, `${run}.md`),
      );
      await client.diagnostics(other);
      client.close(other);
      if (run % 500 === 0) rows.push(row(`Memory after ${run.toLocaleString("en")} files too`, resident(), "MB", 150));
    }
    return rows;
  });
}

async function scaling(): Promise<Rows> {
  const opening = (text: string) =>
    medianOf(3, () => withClient({}, (client) => timeOf(() => client.diagnostics(client.open(text)))));
  const [small, large] = [await opening(prose(MB)), await opening(prose(10 * MB))];
  return [
    row("Open to diagnostics, 1 MB", small, "ms"),
    row("Open to diagnostics, 10 MB", large, "ms", 12 * small, `12 times that: ${(12 * small).toFixed(0)} ms`),
  ];
}

export async function run(): Promise<void> {
  printTable("The language server, over standard input and output (medians)", [
    HEADER,
    ...(await startUp("the extension's server", [SERVER, "--stdio"])),
    ...(await startUp("tonewalk lsp")),
    ...(await editing()),
    ...(await reconfiguring()),
    ...(await memory()),
    ...(await scaling()),
  ]);
}
