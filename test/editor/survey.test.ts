import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as vscode from "vscode";
import { answerDialog, click, expectShown, press, review, saved, select, settled } from "./support/survey-view";
import {
  closeEditors,
  configure,
  eventually,
  expectMarks,
  expectText,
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
Sales,We met on the twelfth.
`;
const CODEBOOK = { ".tonewalk/codebook.tsv": "Showers\tthe showers\nStaff\tthe staff\n" };
const SAMPLE = readFileSync(join(ROOT, "resources/samples/survey.csv"));

const expectCounts = (negative: number, positive: number) =>
  expectShown(
    ".statements dd",
    new RegExp(`^Of \\d+ answers?, ${negative} \\w+ negative .* and ${positive} \\w+ positive`),
  );
const projectFile = ({ fileName }: vscode.TextDocument, name: string) =>
  readFileSync(join(dirname(fileName), ".tonewalk", name), "utf8");

async function replaceText(document: vscode.TextDocument, change: (text: string) => string): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), change(document.getText()));
  await vscode.workspace.applyEdit(edit);
}

describe("Review Survey", () => {
  before(() => run("workbench.action.closeSidebar"));

  it("marks only the free-text cells of a table", async () => {
    await openPath(saved("Rating,Comments\nExcellent,The staff were lovely.\nPoor,The showers were filthy.\n"));
    await expectMarks("+lovely", "-filthy");
  });

  it("opens with findings, follows a complaint to its answers and groups, and goes to the cell", async () => {
    const document = await review(SURVEY, CODEBOOK);
    await expectCounts(2, 1);
    await expectShown(".asides", /1 more blank or no answer.*Read as an open question/);
    await click("“Showers”");
    await expectShown("#total", /^2 answers$/);
    await click("Groups");
    await expectShown("figure h3", /^Complaints about “Showers” by “Team”/);
    await click(/^Support: 1 of 1/);
    await expectShown(".answer .text", /^The showers were filthy\.$/);
    await press("Enter");
    await eventually(() =>
      assert.equal(document.getText(vscode.window.activeTextEditor?.selection), "The showers were filthy."),
    );
  });

  it("lists as many answers as each figure counts", async () => {
    await review(SAMPLE);
    for (const tab of ["Findings", "Themes", "Groups", "Over time", "Ratings"]) {
      await click(tab, "nav");
      const figures = webview().locator("#pane [data-count]");
      await figures.first().waitFor();
      for (const place of [1, (await figures.count()) - 1]) {
        const count = await figures.nth(place).getAttribute("data-count");
        await figures.nth(place).click();
        await expectShown("#total", new RegExp(`^${count === "0" ? "No" : count} answers?$`));
      }
    }
    const tone = webview().locator(".tones button").last();
    const count = await tone.getAttribute("data-count");
    await tone.click();
    await expectShown("#total", new RegExp(`^${count === "0" ? "No" : count} answers?$`));
  });

  it("takes keys straight after a click on a chart, and searches and undoes by keyboard", async () => {
    const document = await review(SURVEY, CODEBOOK);
    await click(/^Complaints, Showers/);
    await press("j", "1");
    await expectCounts(1, 2);
    await expectShown(".answer[aria-selected=true] small", /yours/);
    await press("Space");
    await expectShown(".chip", /Showers/);
    await expectShown("#agreement", /of 1 labelled answer/);
    assert.match(projectFile(document, "surveys.json"), /"label": "positive"/);
    await press("z", "z", "Escape", "/");
    await page.keyboard.type("twelfth");
    await expectShown(".answer .text", /^We met on the twelfth\.$/);
    await expectCounts(2, 1);
    assert.doesNotMatch(projectFile(document, "surveys.json"), /"label"/);
  });

  it("renames, adds, merges and deletes themes, and puts an answer in or out by keyboard", async () => {
    const document = await review(SURVEY.replace(/Sales,We met.*\n/, ""), CODEBOOK);
    const typeIn = async (text: string) => {
      await webview().locator("dialog input:focus").waitFor();
      await page.keyboard.type(`${text}\n`);
    };
    await click("Themes", "nav");
    await select("Theme", "Showers");
    await click("Rename");
    await typeIn("Washrooms");
    await expectShown(".filters", /^2 answers ?Washrooms/);
    await click("Add");
    await typeIn("Zebras");
    await expectShown(".filters", /Zebras/);
    await webview().locator("#list").focus();
    await press("Escape", "/");
    await page.keyboard.type("filthy\n");
    await expectShown("#total", /^1 answer$/);
    await press("t");
    await typeIn("zeb");
    await expectShown("#detail .tag", /Zebras/);
    await select("Theme", "Zebras");
    await click("Merge");
    await typeIn("staff");
    await expectShown(".filters", /^1 answer ?Staff/);
    await webview().locator("#list").focus();
    await press("x");
    await expectShown(".filters", /^No answers ?Staff/);
    await click("Delete");
    await expectShown(".chip", /^$/);
    assert.match(projectFile(document, "codebook.tsv"), /^name\tdescription\nWashrooms\tthe showers\n$/);
  });

  it("splits a theme that it found, which makes the codebook", async () => {
    const document = await review(SAMPLE);
    await click("Themes", "nav");
    const themes = webview().getByLabel("Theme", { exact: true }).locator("option");
    const count = await themes.count();
    await select("Theme", (await themes.nth(1).textContent()) ?? "");
    await click("Split");
    await eventually(async () => assert.equal(await themes.count(), count + 1));
    await expectShown(".notes", /the project's codebook, so/);
    assert.ok(projectFile(document, "codebook.tsv").split("\n").length >= count);
  });

  it("keeps its question when a column is inserted, and drops a filter that has died", async () => {
    const document = await review(
      "Team,What went well?,What went badly?\nSales,The lovely staff,The awful queue\nSupport,A warm welcome,The filthy showers\n",
    );
    await select("Question", "What went badly?");
    await click("Groups");
    await select("Split by", "Team");
    await click(/^Sales/);
    await expectShown(".answer .text", /^The awful queue$/);
    await replaceText(document, (text) => text.replace(/^(?=.)/gm, "0,").replace("0,Team", "Id,Colour"));
    await expectShown(".chip", /^$/);
    await expectShown(".answer .text", /^(?=.*awful queue)(?=.*filthy showers)/);
  });

  it("follows edits and gamma, and names the line that an edit breaks", async () => {
    const document = await review(SURVEY);
    await replaceText(document, (text) => `${text}Sales,"A wonderful day.`);
    await expectShown(".notice", /survey\.csv:7: a quote .* is never closed/);
    await webview().locator("main.stale").waitFor();
    await replaceText(document, (text) => `${text}"`);
    await expectCounts(2, 2);
    await expectShown(".notice", /^$/);
    await configure("tonewalk.gamma", 0.001);
    await expectShown("#facts", /γ 0\.001/);
    await expectShown(".answer mark", /^(?!.*filthy)/);
  });

  it("shows how the question and the file were read, and changes each", async () => {
    const document = await review(
      "Rating,Comments\nExcellent,The staff were lovely.\nPoor,The showers were filthy.\nGood,Parking\n",
    );
    await click("Read as an open question");
    await select("Comments", "asking what could be better");
    await expectShown(".tones button", /^− 2/);
    await select("Footer rows", "1");
    await expectShown("#facts", /^2 responses/);
    await click("Choose columns");
    await expectText(PICKER, /Rating/);
    await page.locator(`${PICKER} .monaco-list-row`, { hasText: "Rating" }).click();
    await page.locator(PICKER).getByRole("button", { name: "OK" }).click();
    await expectShown("header option", /^Rating \| Comments$/);
    await vscode.window.showTextDocument(document);
    await eventually(() => expectText(".view-lines", /Excellent/));
    assert.match(projectFile(document, "surveys.json"), /"rating"/);
  });

  it("asks the encoding of a file that the editor has misread, and offers to reopen it", async () => {
    const { document } = await openPath(saved(readFileSync(join(ROOT, "test/fixtures/surveys/excel-windows.csv"))));
    await run("tonewalk.reviewSurvey");
    assert.match(document.getText(), /caf\ufffd/);
    await click("café Western (windows-1252)");
    await expectShown(".answer .text", /The café sessions/);
    await click("Reopen as Windows-1252");
    await eventually(() => assert.match(document.getText(), /café/));
    await expectShown(".notice", /^$/);
    await replaceText(document, (text) => text.replace("café", "crèche"));
    await expectShown(".answer .text", /The crèche sessions/);
  });

  it("lists apart the answers that may need action today", async () => {
    await review(`${SURVEY}Sales,Please call me back about this as soon as you can.\n`);
    await click("1 answer may need action today");
    await expectShown("#detail", /Please call me back.*asks to be contacted/);
  });

  it("counts other languages apart, and says what they do not get", async () => {
    await review(
      `${SURVEY}Sales,El personal fue muy amable y la comida estaba deliciosa.\nSales,Henkilökunta oli erittäin ystävällistä ja ruoka oli todella hyvää.\n`,
    );
    await expectShown(".asides", /1 more in an unsupported language/);
    await expectShown(".notes", /Not in English: 1 answer\. .*shared words/);
  });

  it("shows respondents' markup as text", async () => {
    await review(`Id,Comments <i>here</i>\n1,<img src=x onerror=document.body.remove()> <b>was awful</b>\n`);
    await expectShown(".answer .text", /^<img src=x onerror=document.body.remove\(\)> <b>was awful<\/b>$/);
    assert.equal(await webview().locator("img, b, i").count(), 0);
  });

  it("saves a report with a quote dropped and one swapped, an export, and a chart", async () => {
    const document = await review(SAMPLE);
    await click("Report");
    const quotes = webview().locator("dialog blockquote");
    await quotes.first().waitFor();
    await screenshot("survey quotes");
    const [dropped, swapped] = await quotes.allTextContents();
    await click("Drop");
    await click("Swap");
    const kept = await quotes.allTextContents();
    assert.ok(kept[0] !== dropped && kept[0] !== swapped);
    await click("Save Report…");
    const report = readFileSync(await answerDialog(document, "report.html"), "utf8");
    assert.deepEqual(
      [...report.matchAll(/<blockquote.*?>(.*?)</g)].map(([, quote]) => quote),
      kept,
    );

    await click("Export");
    assert.match(
      readFileSync(await answerDialog(document, "labelled.csv"), "utf8"),
      /Booking a court is frustrating\..*,negative/,
    );
    await click(/^Save as an image/);
    const png = readFileSync(await answerDialog(document, "themes.png"));
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1816]);
    writeFileSync(join(ROOT, ".cache/screenshots/survey-chart.png"), png);
    await click(/^Save as an image/);
    assert.match(
      readFileSync(await answerDialog(document, "themes.svg"), "utf8"),
      /^<svg xmlns=.*Main themes.*Complaints/s,
    );
  });

  it("compares with an earlier export", async () => {
    const exportOf = (text: string) =>
      `Id,Comments\n${Array.from({ length: 20 }, (_, id) => `${id},${text} on day ${id}.\n`).join("")}`;
    const document = await review(exportOf("The staff were lovely"), { "earlier.csv": exportOf("The food was awful") });
    await click("Over time");
    await click("Compare…");
    await answerDialog(document, "earlier.csv");
    await expectShown(".statements", /fell from 20 of 20 .* in the earlier export to 0 of 20/);
  });

  it("shows 100,000 rows provisionally, can be stopped, draws only those in sight, and follows the file", async () => {
    const rows = Array.from(
      { length: 100_000 },
      (_, row) => `${row + 1},Visit ${row + 1} was ${row % 2 ? "awful" : "lovely"}.\n`,
    );
    const path = saved(`Id,Comments\n${rows.join("")}`);
    await run("tonewalk.reviewSurvey", vscode.Uri.file(path));
    await webview()
      .getByText(/Provisional figures.*\d%, about .* left/)
      .waitFor({ timeout: 90_000 });
    await screenshot("survey provisional");
    await click("Cancel");
    await expectShown("#work", /^Stopped\. These figures are provisional/);
    await expectShown("#total", /^100,000 answers$/);
    await select("Order", "In file order");
    await webview().locator("#list").focus();
    await press("End");
    await expectShown('.answer[aria-selected="true"] .text', /^Visit 100000 was awful\.$/);
    assert.ok((await webview().locator(".answer").count()) < 50);
    writeFileSync(path, SURVEY);
    await click("Resume");
    await expectCounts(2, 1);
    await expectShown("#work", /^$/);
    writeFileSync(path, `${SURVEY}Sales,A wonderful day.\n`);
    await expectCounts(2, 2);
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
      await expectShown("#facts", title);
    }
  });

  it("is usable beside the editor in a small window, in each theme", async () => {
    const size = page.viewportSize() ?? { width: 1280, height: 800 };
    await page.setViewportSize({ width: 1280, height: 640 });
    try {
      await review(SAMPLE);
      await run("workbench.action.moveEditorToRightGroup");
      await webview().locator("#answers-tab").waitFor();
      const colours = new Set<string>();
      for (const theme of ["light", "contrast", "dark"] as const) {
        await useTheme(theme);
        await eventually(async () => {
          const colour = await webview()
            .locator(".tone-bar .negative")
            .evaluate((bar) => getComputedStyle(bar).backgroundColor);
          assert.ok(!colours.has(colour));
          colours.add(colour);
        });
        await screenshot(`survey small ${theme}`);
      }
      await webview().locator(".statements .link").first().click();
      const box = await webview().locator("#list").boundingBox();
      assert.ok(box && box.height >= 5 * 48, `The list is ${box?.height} high.`);
      assert.ok(
        await webview()
          .locator("#view")
          .evaluate((view) => view.scrollWidth <= view.clientWidth),
      );
    } finally {
      await page.setViewportSize(size);
    }
  });

  it("opens the sample survey, keeps its labels out of the project, and clears the cache", async () => {
    await run("tonewalk.openSampleSurvey");
    await settled();
    await webview().locator(".answer").first().click();
    await press("3");
    const sample = vscode.workspace.textDocuments.findLast(({ fileName }) => fileName.endsWith("sample-survey.csv"));
    assert.ok(sample && !vscode.workspace.getWorkspaceFolder(sample.uri));
    await eventually(() => assert.match(projectFile(sample, "surveys.json"), /"label"/));
    await expectShown("header option", /^How was your visit\? \| What could we do better\?$/);
    await run("tonewalk.clearSurveyCache");
    await expectText(".notification-toast", /survey cache is empty/);
  });
});
