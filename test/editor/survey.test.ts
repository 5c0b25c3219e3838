import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as vscode from "vscode";
import {
  closeEditors,
  configure,
  eventually,
  expectMarks,
  expectText,
  folderWith,
  openPath,
  page,
  PICKER,
  ROOT,
  run,
  screenshot,
  useTheme,
  webview,
} from "./support/window";

const SURVEY = `Team,Comments
Sales,The staff were lovely.
Support,The showers were filthy.
Sales,"Awful queue, and the showers were broken."
Support,N/A
Sales,We met in room twelve.
`;

function saved(content: string | Uint8Array, name = "survey.csv"): string {
  return join(folderWith({ [name]: content, ".tonewalk/words.tsv": "" }), name);
}

async function review(content: string | Uint8Array): Promise<vscode.TextEditor> {
  const editor = await openPath(saved(content));
  await run("tonewalk.reviewSurvey");
  await webview().locator(".answer .text").first().waitFor();
  return editor;
}

function expectShown(selector: string, expected: RegExp): Promise<void> {
  return eventually(async () => {
    const texts = await webview().locator(selector).allTextContents();
    assert.match(texts.join(" | ").replace(/\s+/g, " ").trim(), expected);
  });
}

function expectCounts(positive: number, neutral: number, negative: number): Promise<void> {
  const of = positive + neutral + negative;
  return expectShown(
    ".tile small",
    new RegExp(`^${positive} of ${of} \\| ${neutral} of ${of} \\| ${negative} of ${of}$`),
  );
}

async function press(...keys: string[]): Promise<void> {
  await webview().locator("#list").focus();
  for (const key of keys) await page.keyboard.press(key);
}

describe("Review Survey", () => {
  it("marks only the free-text cells of a table", async () => {
    await openPath(saved("Rating,Comments\nExcellent,The staff were lovely.\nPoor,The showers were filthy.\n"));
    await expectMarks("+lovely", "-filthy");
  });

  it("counts the labels, filters by a word, a topic or a group, and goes to the cell", async () => {
    const editor = await review(SURVEY);
    await expectCounts(1, 1, 2);
    await expectShown(".aside", /1 blank or no answer/);
    await webview().locator(".driver", { hasText: "filthy" }).click();
    await expectShown(".answer .text", /^The showers were filthy\.$/);
    await webview().locator(".answer").click();
    await eventually(() => assert.equal(editor.document.getText(editor.selection), "The showers were filthy."));

    await webview().locator("#tabs button", { hasText: "Topics" }).click();
    await webview().locator("#topics button", { hasText: "shower" }).click();
    await expectShown("#total", /^2 answers$/);
    await webview().locator("#tabs button", { hasText: "Split" }).click();
    await webview().locator("#by").selectOption("Team");
    await webview().locator("#groups button", { hasText: "Sales" }).click();
    await expectShown(".answer .text", /^Awful queue, and the showers were broken\.$/);
  });

  it("searches, sorts, relabels and undoes by keyboard", async () => {
    const { document } = await review(SURVEY);
    const store = join(dirname(document.fileName), ".tonewalk/surveys.json");
    await webview().locator("#order").selectOption("negative");
    await expectShown(".answer .text", /^Awful queue.*lovely\.$/);
    await press("/");
    await page.keyboard.type("room");
    await expectShown(".answer .text", /^We met in room twelve\.$/);
    await page.keyboard.press("Enter");
    await page.keyboard.press("1");
    await expectCounts(2, 0, 2);
    await expectShown("#agreement", /on 0 of 1/);
    assert.match(readFileSync(store, "utf8"), /"label": "positive"/);
    await press("z", "Escape");
    await expectCounts(1, 1, 2);
    await expectShown("#total", /^4 answers$/);
    assert.doesNotMatch(readFileSync(store, "utf8"), /"label"/);
  });

  it("follows edits and gamma, and names the line that an edit breaks", async () => {
    const { document } = await review(SURVEY);
    const append = async (text: string) => {
      const edit = new vscode.WorkspaceEdit();
      edit.insert(document.uri, document.positionAt(document.getText().length), text);
      await vscode.workspace.applyEdit(edit);
    };
    await append('Sales,"A wonderful day.');
    await expectShown(".notice", /survey\.csv:7: a quote .* is never closed/);
    await append('"');
    await expectCounts(2, 1, 2);
    await expectShown(".notice", /^$/);
    await configure("tonewalk.gamma", 0.001);
    await expectShown("#title", /γ 0\.001/);
    await expectShown(".answer mark", /^(?!.*filthy)/);
  });

  it("remembers the columns that were chosen, and marks them", async () => {
    await review("Rating,Comments\nExcellent,The staff were lovely.\nPoor,The showers were filthy.\n");
    await webview().getByText("Columns…").click();
    await expectText(PICKER, /Rating/);
    await page.locator(`${PICKER} .monaco-list-row`, { hasText: "Rating" }).click();
    await page.locator(PICKER).getByRole("button", { name: "OK" }).click();
    await expectShown(".question .name", /^Rating \| Comments$/);
    await expectMarks("+Excellent", "+lovely", "-Poor", "-filthy");
  });

  it("reads a Windows-1252 file that the editor has misread, and offers to reopen it", async () => {
    const { document } = await review(readFileSync(join(ROOT, "test/fixtures/surveys/excel-windows.csv")));
    assert.match(document.getText(), /caf\ufffd/);
    await expectShown(".answer .text", /The café sessions.*weren’t helpful/);
    await webview().getByText("Reopen as Windows-1252").click();
    await eventually(() => assert.match(document.getText(), /café/));
    await expectShown(".notice", /^$/);
  });

  it("shows respondents' markup as text", async () => {
    await review(`Id,Comments <i>here</i>\n1,<img src=x onerror=document.body.remove()> <b>was awful</b>\n`);
    await expectShown(".answer .text", /^<img src=x onerror=document.body.remove\(\)> <b>was awful<\/b>$/);
    assert.equal(await webview().locator("img, b, i").count(), 0);
  });

  it("exports a CSV file and a report", async () => {
    const { document } = await review(SURVEY);
    for (const [button, name, content] of [
      ["Export CSV", "survey-labelled.csv", /Support,The showers were filthy\.,negative/],
      ["Report", "survey-report.html", /5 responses/],
    ] as const) {
      await webview().getByRole("button", { name: button }).click();
      await eventually(async () =>
        assert.ok((await page.locator(`${PICKER} input[type=text]`).inputValue()).endsWith(name)),
      );
      await page.locator(PICKER).getByRole("button", { name: "OK" }).click();
      const path = join(dirname(document.fileName), name);
      await eventually(() => assert.ok(existsSync(path)));
      assert.match(readFileSync(path, "utf8"), content);
    }
  });

  it("reviews 100,000 rows from disk, draws only those in sight, and follows the file", async () => {
    const rows = Array.from(
      { length: 100_000 },
      (_, row) => `${row + 1},Visit ${row + 1} was ${row % 2 ? "awful" : "lovely"}.\n`,
    );
    const path = saved(`Id,Comments\n${rows.join("")}`);
    await run("tonewalk.reviewSurvey", vscode.Uri.file(path));
    await expectShown("#total", /^100,000 answers$/);
    await press("End");
    await expectShown('.answer[aria-selected="true"] .text', /^Visit 100000 was awful\.$/);
    assert.ok((await webview().locator(".answer").count()) < 50);
    writeFileSync(path, SURVEY);
    await expectCounts(1, 1, 2);
  });

  it("reviews a workbook, and a file too large for extensions, from their tabs", async () => {
    const workbook = saved(readFileSync(join(ROOT, "test/fixtures/surveys/microsoft-forms.xlsx")), "forms.xlsx");
    const large = saved(`Padding,Comments\n${`${"0".repeat(5000)},It was awful.\n`.repeat(11_000)}`);
    for (const [path, title] of [
      [workbook, /^3 responses/],
      [large, /^11,000 responses/],
    ] as const) {
      await closeEditors();
      await run("vscode.open", vscode.Uri.file(path));
      await expectText(".tab.active", new RegExp(basename(path)));
      await run("tonewalk.reviewSurvey");
      await expectShown("#title", title);
    }
  });

  it("shows the sample in each theme", async () => {
    await run("workbench.action.closeSidebar");
    await review(readFileSync(join(ROOT, "resources/samples/survey.csv")));
    await expectShown("#title", /600 responses/);
    const colours = new Set<string>();
    const look = async (theme: "light" | "dark" | "contrast", chart: string) => {
      await useTheme(theme);
      if (chart) await webview().locator("#tabs button", { hasText: chart }).click();
      const colour = await eventually(async () => {
        const found = await webview()
          .locator(".question .negative")
          .first()
          .evaluate((bar) => getComputedStyle(bar).backgroundColor);
        assert.ok(!colours.has(found));
        return found;
      });
      colours.add(colour);
      await screenshot(`survey ${theme}`);
    };
    await look("light", "Drivers");
    await look("contrast", "Topics");
    await run("workbench.action.toggleMaximizeEditorGroup");
    await webview().locator("#by").selectOption("Site");
    await press("Space", "Space", "3");
    await expectShown("#agreement", /of 3/);
    await look("dark", "");
  });

  it("opens the sample survey as an untitled copy", async () => {
    await run("tonewalk.openSampleSurvey");
    await expectShown(".question .name", /^How was your visit\? \| What could we do better\?$/);
  });
});
