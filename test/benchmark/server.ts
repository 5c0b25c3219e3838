import { setTimeout as pause } from "node:timers/promises";
import { BUNDLE, programPath } from "../../server/host/program";
import { type Client, uriOf } from "../protocol/support/client";
import { folderWith } from "../support/command";
import { printTable } from "../support/report";
import { ENDINGS, KB, markedUp, MB, passages, prose, scaled, sizeOf, tableOf } from "./inputs";
import { medianOf, mediansInTurn, ROUNDS, shown, sideBySide, timeOf } from "./measure";
import { modelTimeDuring, runNode } from "./processes";
import { allRead, finalMarks, PAINTS, typist, withClient } from "./session";

const EDITS = 10 * ROUNDS;
const FROM_SOURCE = ["-e", "require(process.argv[1]).server()", programPath(BUNDLE), "--stdio"];
const HARSH = "Why did you write this stupid code?";
const RUDE = (run: number) => `You are a stupid idiot, number ${100 + run}.`;

async function startUp(): Promise<void> {
  const text = prose(10 * KB);
  const toDiagnostics = (program?: string[]) => () => {
    const [uri, start] = [uriOf(folderWith(), "a.md"), performance.now()];
    return withClient({ program }, async (client) => {
      await client.diagnostics(client.open(text, "markdown", uri));
      return performance.now() - start;
    });
  };
  const bare = async () => (await runNode(["-e", "0"])).time;
  const times = await mediansInTurn(3 * ROUNDS, [bare, toDiagnostics(), toDiagnostics(FROM_SOURCE)]);
  const names = ["node -e 0", "tonewalk lsp", "The extension's server, which has no bytecode"];
  printTable("Start to first diagnostics, on 10 KB", [
    ["", "ms", "Times node -e 0"],
    ...names.map((name, place) => [name, shown(times[place]), shown(times[place] / times[0])]),
  ]);
}

/** Each edit is at another place, which is in view first, as it would be for a writer. */
function editTimer(client: Client, uri: string) {
  const type = typist(client, uri);
  const { length } = client.document(uri).getText();
  let edits = 0;
  return (wait: (edit: ReturnType<typeof type>) => Promise<unknown>, runs = EDITS) =>
    medianOf(runs, async () => {
      const share = (++edits * 0.618) % 0.9;
      await finalMarks(client, uri, share * length);
      const time = await timeOf(() => wait(type(share)));
      await pause(10);
      return time;
    });
}

/** The time for a new rude sentence to get its diagnostic, typed in a paragraph of its own at the start. */
function timeRudeness(client: Client, uri: string): Promise<number> {
  const start = { line: 0, character: 0 };
  const isFlagged = () =>
    client.published.get(uri)?.diagnostics.some(({ code, range }) => code === "rude" && range.start.line === 0);
  return medianOf(ROUNDS * 3, async (run) => {
    const began = performance.now();
    client.edit(uri, { start, end: start }, `${RUDE(run)}\n\n`);
    await client.diagnostics(uri);
    // A document with very many rude sentences shows only the surest.
    for (; !isFlagged(); await pause(1)) if (performance.now() > began + 2000) return NaN;
    return performance.now() - began;
  });
}

async function timeRewordings(client: Client, uri: string): Promise<Record<string, number>> {
  const start = { line: 0, character: 0 };
  client.edit(uri, { start, end: start }, `${HARSH}\n\n`);
  await finalMarks(client, uri, 0);
  const fixes = () => timeOf(() => client.quickFixes(uri, "stupid"));
  return {
    "Quick fixes with rewordings, the first time": await fixes(),
    "The same, later": await medianOf(EDITS, fixes),
  };
}

async function timeSettings(client: Client, uri: string): Promise<Record<string, number>> {
  const repaint = () => finalMarks(client, uri, client.document(uri).getText().length / 2);
  let gamma = NaN;
  await allRead(client, uri);
  const modelTime = await modelTimeDuring(client.process.pid, async () => {
    gamma = await medianOf(EDITS, (run) =>
      timeOf(() => (client.configure({ gamma: 0.5 + (run % 20) / 50 }), repaint())),
    );
    await allRead(client, uri);
  });
  const seed = await medianOf(ROUNDS, async (run) => {
    await pause(1000);
    const labelling = { uri, word: "table", label: run % 2 ? "positive" : "negative", scope: "project" };
    const command = { command: "tonewalk.labelWord", arguments: [labelling] };
    return timeOf(() => client.request("workspace/executeCommand", command).then(repaint));
  });
  return {
    "Change of γ to final marks": gamma,
    "The model's work for all those changes": modelTime,
    "New seed to final marks": seed,
  };
}

function timeDraft(bytes: number): Promise<Record<string, number>> {
  const [folder, text] = [folderWith(), prose(bytes)];
  return withClient({ ...PAINTS, folders: [folder] }, async (client) => {
    const [uri, start] = [uriOf(folder, "a.md"), performance.now()];
    const since = (done: Promise<unknown>) => done.then(() => performance.now() - start);
    const opening = {
      "Open to first diagnostics": await since(client.diagnostics(client.open(text, "markdown", uri))),
      "Open to final marks in view": await since(finalMarks(client, uri, 0)),
      "Open to all read by the model": await since(allRead(client, uri)),
    };
    const features = {
      "Draft at a glance": await medianOf(ROUNDS, () => timeOf(() => client.ask("tonewalk/glance", { uri }))),
      "Edit to a rude sentence's diagnostic": await timeRudeness(client, uri),
      ...(await timeRewordings(client, uri)),
    };
    const afterEdit = editTimer(client, uri);
    const hover = (position: unknown) => client.request("textDocument/hover", { textDocument: { uri }, position });
    return {
      ...opening,
      "Edit to final marks": await afterEdit(({ offset }) => finalMarks(client, uri, offset)),
      "Edit to diagnostics": await afterEdit(({ version }) => client.diagnostics(uri, version)),
      "Edit to a hover": await afterEdit(({ position }) => hover(position)),
      ...features,
      ...(await timeSettings(client, uri)),
    };
  });
}

/** The model is still on its way through the document while these edits are made. */
function timeFormat(name: string, text: string): Promise<string[]> {
  const settings = { comments: true };
  return withClient({ initializationOptions: { paints: true, settings } }, async (client) => {
    const uri = uriOf(folderWith(), name);
    const opening = await timeOf(() =>
      client.diagnostics(client.open(text, name.endsWith(".py") ? "python" : "plaintext", uri)),
    );
    const edit = await editTimer(client, uri)(({ offset }) => finalMarks(client, uri, offset), ROUNDS);
    return [`${name}, ${sizeOf(Buffer.byteLength(text))}`, shown(opening), shown(edit)];
  });
}

export async function run(): Promise<void> {
  await startUp();
  const sizes = [10 * KB, ...[100 * KB, MB].map((bytes) => Math.max(10 * KB, scaled(bytes)))];
  const drafts = [];
  for (const bytes of sizes) drafts.push(await timeDraft(bytes));
  printTable("A Markdown draft, over the protocol, in ms", [["", ...sizes.map(sizeOf)], ...sideBySide(drafts)]);

  const formats = [];
  for (const ending of ENDINGS) formats.push(await timeFormat(`a.${ending}`, markedUp(ending, scaled(MB))));
  formats.push(
    await timeFormat(
      "a.csv",
      tableOf(
        passages(scaled(7 * MB))
          .trimEnd()
          .split("\n"),
      ),
    ),
  );
  printTable("Each format, over the protocol, in ms", [
    ["Document", "Open to first diagnostics", "Edit to final marks, while the model reads the rest"],
    ...formats,
  ]);
}
