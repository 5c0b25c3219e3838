import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import {
  eventually,
  expectHover,
  expectText,
  folderWith,
  inCommitBox,
  openFile,
  openPath,
  page,
  putCursorIn,
  quickFix,
  RUDE_ITEM,
  run,
  screenshot,
  selectionOf,
  useTheme,
  webview,
} from "./support/window";

const [INSULT, SECOND] = ["You are a stupid idiot.", "Shut up, you useless moron."];
const BAD_NEWS = "Sadly, the flood destroyed the old library.";
const DRAFT = `Thanks for the lovely patch. ${INSULT}\n\n> What a stupid idiot you are.\n\n${BAD_NEWS} ${SECOND}\n`;
const selected = ({ document, selection }: vscode.TextEditor) => document.getText(selection);

describe("rude sentences in the editor", () => {
  it("get a squiggle, a count and an explanation", async () => {
    putCursorIn(await openFile("review.md", DRAFT), "You are");
    await expectText(RUDE_ITEM, /2 rude/);
    await eventually(async () => assert.equal(await page.locator(".editor-instance .squiggly-warning").count(), 2));
    await expectHover(/Weighing most: ".*(?:stupid|idiot)/);
  });

  it("are gone to by command, by key and from the status bar", async () => {
    const editor = await openFile("review.md", DRAFT);
    await run("tonewalk.previousRude");
    assert.equal(selected(editor), SECOND);
    await expectText(RUDE_ITEM, /2 rude/);
    await page.keyboard.press("ControlOrMeta+k");
    await page.keyboard.press("j");
    await eventually(() => assert.equal(selected(editor), INSULT));
    await page.locator(RUDE_ITEM).click();
    await expectText(".statusbar", /Rude sentence 2 of 2/);
  });

  it("are mended by the keys that the guide gives", async () => {
    await run("tonewalk.openSampleDraft");
    await expectText(RUDE_ITEM, /rude/);
    for (const key of ["ControlOrMeta+k", "j"]) await page.keyboard.press(key);
    await expectText(".statusbar", /Rude sentence 1 of/);
    await eventually(async () => {
      await page.keyboard.press("ControlOrMeta+.");
      await page.locator(".action-widget", { hasText: "This is fine here" }).waitFor({ timeout: 3000 });
    });
    assert.doesNotMatch(await page.locator(".action-widget").first().innerText(), /Treat "/);
    await page.keyboard.press("Escape");
  });

  it("can be called fine here", async () => {
    const folder = folderWith({ "review.md": DRAFT, ".tonewalk/words.tsv": "" });
    const editor = await openPath(join(folder, "review.md"));
    await expectText(RUDE_ITEM, /2 rude/);
    await quickFix(editor, "You are", /This is fine here/);
    await expectText(RUDE_ITEM, /1 rude/);
    assert.match(readFileSync(join(folder, ".tonewalk", "fine.txt"), "utf8"), /\nYou are a stupid idiot\.\n$/);
  });

  it("keep their squiggle while they are typed in", async () => {
    const { document } = await openFile("review.md", "You are a stupid idiot");
    const isRude = () => vscode.languages.getDiagnostics(document.uri).some(({ code }) => code === "rude");
    await eventually(() => assert.ok(isRude()));
    await run("cursorEnd");
    const seen = new Set<boolean>();
    const listener = vscode.languages.onDidChangeDiagnostics(() => seen.add(isRude()));
    await page.keyboard.type(" and a useless moron", { delay: 120 });
    listener.dispose();
    assert.deepEqual([...seen], [true]);
  });

  it("are plain to see in the commit box", () =>
    inCommitBox(INSULT, async () => {
      await page.locator(".scm-editor .squiggly-warning").first().waitFor();
      await screenshot("commit box");
    }));
});

describe("a draft at a glance", () => {
  const listed = (kind: string) => webview().locator(`section.${kind} .sentence`);
  const expectListed = (kind: string, expected: string[]) =>
    eventually(async () => assert.deepEqual(await listed(kind).allInnerTexts(), expected));
  const expectSelected = (text: string) =>
    eventually(() => assert.deepEqual(vscode.window.visibleTextEditors.map(selected), [text]));

  it("shows its tone from start to end and its worst sentences, each a click away", async () => {
    await openFile("review.md", DRAFT);
    await page.getByLabel("Show Draft at a Glance").click();
    await expectListed("rude", [INSULT, SECOND]);
    await expectListed("negative", [BAD_NEWS]);
    const bars = webview().locator(".chart span");
    assert.deepEqual(await bars.evaluateAll((all) => all.map((bar) => bar.className)), ["up", "down", "down", "down"]);
    await listed("rude").last().click();
    await expectSelected(SECOND);
    for (const theme of ["light", "dark", "contrast"] as const) {
      await useTheme(theme);
      await screenshot(`glance ${theme}`);
    }
  });

  it("works by keyboard", async () => {
    await openFile("review.md", DRAFT);
    await run("tonewalk.showGlance");
    await expectListed("rude", [INSULT, SECOND]);
    await webview().locator(".chart button").first().focus();
    await page.keyboard.press("ArrowRight");
    await expectSelected(INSULT);
    await page.keyboard.press("End");
    await expectSelected(SECOND);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expectSelected(INSULT);
  });

  it("follows edits, excuses and the active draft, and keeps text as text", async () => {
    const editor = await openPath(join(folderWith({ "review.md": DRAFT, ".tonewalk/words.tsv": "" }), "review.md"));
    await run("tonewalk.showGlance");
    await expectListed("rude", [INSULT, SECOND]);
    await editor.edit((edit) => edit.replace(selectionOf(editor, INSULT), "Thank you."));
    await expectListed("rude", [SECOND]);
    await webview().getByText("This is fine here").click();
    await webview().getByText("No rude sentences").waitFor();
    const content = "You are a stupid `<b>x</b>` idiot.";
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "markdown", content }), 1);
    await expectListed("rude", [content]);
  });
});
