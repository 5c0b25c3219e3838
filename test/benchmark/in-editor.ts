import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import {
  closeEditors,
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

/** The time from the start of `act` until the window draws another number of marks. */
async function untilRepainted(act: () => PromiseLike<unknown> | void): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const count = () => document.querySelectorAll('.view-overlays .cdr[class*="TextEditorDecorationType"]').length;
    const before = count();
    const drawn = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => count() !== before && (observer.disconnect(), resolve(Date.now())));
      observer.observe(document.querySelector(".editor-instance") as Element, { childList: true, subtree: true });
    });
    return { drawn };
  });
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
  await closeEditors();
  const editor = await openPath(join(folder, name));
  const at = editor.document.positionAt(middle + line.indexOf("horrible"));
  editor.revealRange(new vscode.Range(at, at), vscode.TextEditorRevealType.InCenter);
  await expectText(STATUS_ITEM, /γ/);
  await page.waitForTimeout(3000);
  return { editor, folder, word: new vscode.Range(at, at.translate(0, "horrible".length)) };
}

it("is timed", async function () {
  this.timeout(600_000);
  const documents = [
    ["a.md", prose(10_000), `\n${PROBE}.\n\n`],
    ["a.md", prose(1_000_000), `\n${PROBE}.\n\n`],
    ["a.csv", tableOf(passages(8_200_000)), `0,Team 0,${PROBE}\n`],
  ];
  const [marks, hovers, bare]: number[][] = [[], [], []];
  const rows = [];
  for (const [name, text, line] of documents) {
    const { editor, folder, word } = await openWithProbe(name, text, line);
    const swap = (turn: number) => editor.edit((edit) => edit.replace(word, turn % 2 ? "horrible" : "vertical"));
    const hover = () => run("vscode.executeHoverProvider", editor.document.uri, word.start);
    const paced = async (time: Promise<number>) => (await time, await page.waitForTimeout(400), time);
    marks.push(await medianOf(16, (turn) => untilRepainted(() => swap(turn))));
    hovers.push(await medianOf(16, (turn) => paced(timeOf(() => swap(turn).then(hover)))));
    bare.push(await medianOf(16, (turn) => paced(timeOf(() => swap(turn)))));
    if (text.length < 500_000 || name !== "a.md") continue;

    await run("tonewalk.tuneGamma");
    await expectText(PICKER, /words/);
    const move = (turn: number) => run(`workbench.action.quickOpenSelect${turn % 2 ? "Next" : "Previous"}`);
    rows.push(
      row(
        "Change of γ to repainted marks, 1 MB",
        await medianOf(16, (turn) => untilRepainted(() => move(turn))),
        "ms",
        50,
      ),
    );
    await page.keyboard.press("Escape");
    const uri = editor.document.uri.toString();
    const labelOf = (turn: number) => (turn % 2 ? "neutral" : "negative");
    const fix = (turn: number) =>
      run("tonewalk.labelWord", { uri, word: "giraffe", label: labelOf(turn), scope: "project" });
    const save = (turn: number) => writeFileSync(join(folder, ".tonewalk/words.tsv"), `giraffe\t${labelOf(turn)}\n`);
    for (const [how, act] of [
      ["by quick fix", fix],
      ["by hand", save],
    ] as const) {
      rows.push(
        row(
          `New seed ${how} to repainted marks, 1 MB`,
          await medianOf(6, (turn) => untilRepainted(() => act(turn))),
          "ms",
          500,
        ),
      );
    }
  }
  printTable("In the editor, until the window has drawn the result (medians)", [
    HEADER,
    ...editRows("Edit to repainted marks", marks),
    ...editRows("Edit to a hover", hovers),
    row("Of which the editor's own time for an edit, 10 MB", bare[2], "ms"),
    ...rows,
  ]);
});
