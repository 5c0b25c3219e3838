import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { saved, settled } from "../editor/support/survey-view";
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
  webview,
} from "../editor/support/window";
import { printTable } from "../support/report";
import { answers, KB, MB, prose, scaled, sizeOf, tableOf } from "./inputs";
import { medianOf, ROUNDS, shown, sideBySide, timeOf } from "./measure";

const PATIENCE_MS = 600_000;
/** An even number, so that a change that is made and unmade leaves the text as it was. */
const TURNS = 2 * ROUNDS + 2;
/** What is drawn is taken to be final once it has stood for this long. */
const SETTLE_MS = 400;

/** What to watch in the window: the number of marks or of rude sentences' squiggles, or else the text. */
const DRAWN = { marks: '.view-overlays .cdr[class*="TextEditorDecorationType"]', rude: ".squiggly-warning", text: "" };

/** The time from the start of `act` until the last change that the window draws. */
async function untilDrawn(act: () => unknown, what: keyof typeof DRAWN = "marks"): Promise<number> {
  const watch = await page.evaluateHandle(
    ([selector, settleMs]) => {
      const editor = document.querySelector(".editor-instance") as Element;
      const look = () =>
        selector ? editor.querySelectorAll(selector).length : editor.querySelector(".view-lines")?.textContent;
      let seen = look();
      const drawn = new Promise<number>((resolve) => {
        let timer = setTimeout(resolve, 5000, NaN);
        const observer = new MutationObserver(() => {
          if (look() === seen) return;
          seen = look();
          clearTimeout(timer);
          timer = setTimeout(resolve, settleMs, Date.now());
        });
        observer.observe(editor, { childList: true, subtree: true });
        queueMicrotask(() => void drawn.then(() => observer.disconnect()));
      });
      return { drawn };
    },
    [DRAWN[what], SETTLE_MS] as const,
  );
  const start = Date.now();
  await act();
  return (await watch.evaluate(({ drawn }) => drawn)) - start;
}

/** Opens a text with a line to edit in its middle, and waits until the model has read all of it. */
async function openDraft(bytes: number) {
  const text = prose(bytes);
  const middle = text.indexOf("\n\n", text.length / 2) + 2;
  const content = `${text.slice(0, middle)}It is on the table.\n\n${text.slice(middle)}`;
  const folder = folderWith({ "a.md": content, ".tonewalk/words.tsv": "" });
  const editor = await openPath(join(folder, "a.md"));
  const { line } = editor.document.positionAt(middle);
  editor.revealRange(new vscode.Range(line, 0, line, 0), vscode.TextEditorRevealType.InCenter);
  await expectText(STATUS_ITEM, /γ/);
  await page.waitForTimeout(2000);
  await page.locator(STATUS_ITEM, { hasNotText: "reading" }).waitFor({ timeout: PATIENCE_MS });
  let edits = 100;
  /** The number makes each sentence one that the model has not met. */
  const write = (words: string) =>
    editor.edit((edit) => edit.replace(editor.document.lineAt(line).range, `${words} in room ${++edits}.`));
  return { uri: editor.document.uri, folder, write, word: new vscode.Position(line, "The giraffe is a h".length) };
}
type Draft = Awaited<ReturnType<typeof openDraft>>;

const probe = (turn: number) => `The giraffe is a ${turn % 2 ? "vertical" : "horrible"} one`;
const insult = (turn: number) => (turn % 2 ? "We will meet" : "You are a stupid idiot");

const timeEdits = ({ write }: Draft, words: (turn: number) => string, what: keyof typeof DRAWN) =>
  medianOf(TURNS, (turn) => untilDrawn(() => write(words(turn)), what));

const timeAfterEdit = ({ write }: Draft, ask: () => unknown) =>
  medianOf(ROUNDS, () => page.waitForTimeout(SETTLE_MS).then(() => timeOf(() => write(probe(0)).then(ask))));

async function timeGamma(): Promise<number> {
  await run("tonewalk.tuneGamma");
  await expectText(PICKER, /negative/);
  const move = (turn: number) => run(`workbench.action.quickOpenSelect${turn % 2 ? "Next" : "Previous"}`);
  const time = await medianOf(TURNS, (turn) => untilDrawn(() => move(turn)));
  await page.keyboard.press("Escape");
  return time;
}

function timeSeed({ folder }: Draft): Promise<number> {
  const save = (turn: number) =>
    writeFileSync(join(folder, ".tonewalk/words.tsv"), `horrible\t${turn % 2 ? "negative" : "neutral"}\n`);
  return medianOf(4, (turn) => page.waitForTimeout(600).then(() => untilDrawn(() => save(turn))));
}

async function whileSet(
  setting: string,
  value: boolean,
  status: RegExp,
  measure: () => Promise<number>,
): Promise<number> {
  await configure(setting, value);
  await expectText(STATUS_ITEM, status);
  await page.waitForTimeout(1500);
  return measure();
}

async function timeDraft(bytes: number): Promise<Record<string, number>> {
  await configure("tonewalk.enabled", true);
  await configure("tonewalk.quick", false);
  const draft = await openDraft(bytes);
  const { uri, word } = draft;
  const figures = {
    "Edit to final marks": await timeEdits(draft, probe, "marks"),
    "Edit to a rude sentence's squiggle": await timeEdits(draft, insult, "rude"),
    "Edit to a hover": await timeAfterEdit(draft, () => run("vscode.executeHoverProvider", uri, word)),
    "Edit to quick fixes, with rewordings": await timeAfterEdit(draft, () =>
      run("vscode.executeCodeActionProvider", uri, new vscode.Range(word, word), "quickfix"),
    ),
    "Saving a new seed to marks": await timeSeed(draft),
    "Change of γ to marks": await timeGamma(),
    "Edit to marks, with tonewalk.quick": await whileSet("tonewalk.quick", true, /quick/, async () => {
      await draft.write(probe(1));
      await page.waitForTimeout(SETTLE_MS);
      return timeEdits(draft, probe, "marks");
    }),
    "Edit to drawn text, with marks off": await whileSet("tonewalk.enabled", false, /off/, () =>
      timeEdits(draft, probe, "text"),
    ),
  };
  await closeEditors();
  return figures;
}

it("times a draft", async function () {
  this.timeout(PATIENCE_MS);
  const sizes = [10 * KB, Math.max(10 * KB, scaled(MB))];
  const columns = [];
  for (const bytes of sizes) columns.push(await timeDraft(bytes));
  printTable("A Markdown draft in the editor, until the window has drawn the result, in ms", [
    ["", ...sizes.map(sizeOf)],
    ...sideBySide(columns),
  ]);
});

it("times a survey", async function () {
  this.timeout(PATIENCE_MS);
  const count = Math.max(50, scaled(5000));
  const path = saved(tableOf(answers(count)));
  const review = async () => {
    const start = performance.now();
    await run("tonewalk.reviewSurvey", vscode.Uri.file(path));
    await webview().locator(".statements").first().waitFor({ timeout: PATIENCE_MS });
    const first = performance.now() - start;
    await settled(PATIENCE_MS);
    const final = performance.now() - start;
    await closeEditors();
    return { "First figures": first, "Final figures, with themes": final };
  };
  printTable(`Review Survey in the editor, on ${shown(count)} different answers, in ms`, [
    ["", "The first time", "Again"],
    ...sideBySide([await review(), await review()]),
  ]);
});
