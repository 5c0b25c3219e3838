import assert from "node:assert/strict";
import * as vscode from "vscode";
import {
  configure,
  eventually,
  expectMarks,
  expectText,
  openFile,
  page,
  PICKER,
  run,
  STATUS_ITEM,
} from "./support/window";

const ALL = ["+lovely", "-horrible", "-cantankerous"];

describe("Tune Gamma", () => {
  const stored = () => vscode.workspace.getConfiguration("tonewalk").inspect("gamma");

  beforeEach(async () => {
    await configure("tonewalk.gamma", 0.8);
    await openFile("draft.md", "A lovely day with a horrible, cantankerous man.\n");
    await expectMarks(...ALL);
    await run("tonewalk.tuneGamma");
    await expectText(PICKER, /0\.5\s*2 words: 1 positive, 1 negative[^]*0\.8\s*3 words.*current/);
  });

  it("repaints as the focus moves, and restores on Escape", async () => {
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowUp");
    await expectMarks("+lovely", "-horrible");
    await expectText(STATUS_ITEM, /γ 0\.5/);
    await page.keyboard.press("Escape");
    await expectMarks(...ALL);
    assert.equal(stored()?.globalValue, 0.8);
  });

  it("keeps a typed value", async () => {
    await page.keyboard.type("0,55");
    await expectText(PICKER, /0\.55\s*2 words/);
    await page.keyboard.press("Enter");
    await eventually(() => assert.equal(stored()?.globalValue, 0.55));
    await expectMarks("+lovely", "-horrible");
  });

  it("refuses a value out of range", async () => {
    await page.keyboard.type("7");
    await page.keyboard.press("Enter");
    await expectText(PICKER, /above 0 and at most 1/);
    assert.equal(stored()?.globalValue, 0.8);
  });

  it("stores the value where the old one came from", async () => {
    await configure("tonewalk.gamma", 0.8, { languageId: "markdown" });
    await page.keyboard.press("ArrowUp");
    await expectText(STATUS_ITEM, /γ 0\.7/);
    await page.keyboard.press("Enter");
    const forMarkdown = () => vscode.workspace.getConfiguration("tonewalk", { languageId: "markdown" }).get("gamma");
    await eventually(() => assert.equal(forMarkdown(), 0.7));
    assert.equal(stored()?.globalValue, 0.8);
  });
});
