import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import {
  closeEditors,
  configure,
  expectText,
  folderWith,
  openPath,
  page,
  PICKER,
  run,
  STATUS_ITEM,
} from "../editor/support/window";
import { printTable } from "../support/report";
import { passages, prose } from "./inputs";
import { editRows, HEADER, medianOf, row, tableOf, timeOf } from "./latency";

const PROBE = "The giraffe is a horrible and cantankerous one";

const MARKS = '.view-overlays .cdr[class*="TextEditorDecorationType"]';

/** The time from the start of `act` until the window draws another number of marks or, if asked, other text. */
async function untilDrawn(act: () => unknown, what: "marks" | "text" = "marks"): Promise<number> {
  const watch = await page.evaluateHandle(
    (marks) => {
      const editor = document.querySelector(".editor-instance") as Element;
      const look = () =>
        marks ? editor.querySelectorAll(marks).length : editor.querySelector(".view-lines")?.textContent;
      const before = look();
      const drawn = new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => look() !== before && (observer.disconnect(), resolve(Date.now())));
        observer.observe(editor, { childList: true, subtree: true });
      });
      return { drawn };
    },
    what === "marks" ? MARKS : "",
  );
  const start = Date.now();
  await act();
  const time = (await watch.evaluate(({ drawn }) => drawn)) - start;
  await page.waitForTimeout(400);
  return time;
}

/** Opens a text with the probe on a line in its middle, and waits until all of it has been read. */
async function openWithProbe(name: string, text: string, line: string) {
  const middle = text.indexOf("\n", text.length / 2) + 1;
  const folder = folderWith({ [name]: text.slice(0, middle) + line + text.slice(middle), ".tonewalk/words.tsv": "" });
  const editor = await openPath(join(folder, name));
  const at = editor.document.positionAt(middle + line.indexOf("horrible"));
  editor.revealRange(new vscode.Range(at, at), vscode.TextEditorRevealType.InCenter);
  await expectText(STATUS_ITEM, /γ/);
  await page.waitForTimeout(3000);
  return { editor, folder, word: new vscode.Range(at, at.translate(0, "horrible".length)) };
}

type Opened = Awaited<ReturnType<typeof openWithProbe>>;

/** An even number of turns, which leaves the probe as it was. */
const TURNS = 10;

async function timeEdits({ editor, word }: Opened, drawn: "marks" | "text") {
  const swap = (turn: number) => editor.edit((edit) => edit.replace(word, turn % 2 ? "horrible" : "vertical"));
  const hover = () => run("vscode.executeHoverProvider", editor.document.uri, word.start);
  return {
    drawing: await medianOf(TURNS, (turn) => untilDrawn(() => swap(turn), drawn)),
    hover: await medianOf(TURNS, (turn) => page.waitForTimeout(400).then(() => timeOf(() => swap(turn).then(hover)))),
  };
}

async function timeGamma(): Promise<string[]> {
  await run("tonewalk.tuneGamma");
  await expectText(PICKER, /negative/);
  const move = (turn: number) => run(`workbench.action.quickOpenSelect${turn % 2 ? "Next" : "Previous"}`);
  const time = await medianOf(TURNS, (turn) => untilDrawn(() => move(turn)));
  await page.keyboard.press("Escape");
  return row("Change of γ to repainted marks, 1 MB", time, "ms", 50);
}

async function timeSeeds({ editor, folder }: Opened): Promise<string[][]> {
  const labelOf = (turn: number) => (turn % 2 ? "neutral" : "negative");
  const labelling = { uri: editor.document.uri.toString(), word: "giraffe", scope: "project" };
  const fix = (turn: number) => run("tonewalk.labelWord", { ...labelling, label: labelOf(turn) });
  const save = (turn: number) => writeFileSync(join(folder, ".tonewalk/words.tsv"), `giraffe\t${labelOf(turn)}\n`);
  const rows = [];
  for (const [how, act] of Object.entries({ "by quick fix": fix, "by hand": save })) {
    const time = await medianOf(TURNS, (turn) => page.waitForTimeout(1000).then(() => untilDrawn(() => act(turn))));
    rows.push(row(`New seed ${how} to repainted marks, 1 MB`, time, "ms", 500));
  }
  return rows;
}

it("is timed", async function () {
  this.timeout(900_000);
  const documents = [
    ["10 KB of Markdown", "a.md", prose(10_000), `\n${PROBE}.\n\n`],
    ["1 MB of Markdown", "a.md", prose(1_000_000), `\n${PROBE}.\n\n`],
    ["10 MB of CSV", "a.csv", tableOf(passages(8_200_000)), `0,Team 0,${PROBE}\n`],
  ];
  const marked = [];
  const others = [];
  const alone = [["Document", "Edit to drawn text", "Edit to a hover"]];
  for (const [title, name, text, line] of documents) {
    const opened = await openWithProbe(name, text, line);
    marked.push(await timeEdits(opened, "marks"));
    if (title.startsWith("1 MB")) others.push(await timeGamma(), ...(await timeSeeds(opened)));
    await configure("tonewalk.enabled", false);
    await expectText(STATUS_ITEM, /off/);
    const { drawing, hover } = await timeEdits(opened, "text");
    alone.push([title, `${drawing.toFixed(1)} ms`, `${hover.toFixed(1)} ms`]);
    await closeEditors();
    await configure("tonewalk.enabled", true);
  }
  printTable("In the editor, until the window has drawn the result (medians)", [
    HEADER,
    ...editRows(
      "Edit to repainted marks",
      marked.map(({ drawing }) => drawing),
    ),
    ...editRows(
      "Edit to a hover",
      marked.map(({ hover }) => hover),
    ),
    ...others,
  ]);
  printTable("The editor's own share: the same with marks off. Its Markdown support answers hovers too", alone);
});
