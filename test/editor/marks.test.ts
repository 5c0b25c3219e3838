import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as vscode from "vscode";
import {
  configure,
  drawnMarks,
  eventually,
  expectHover,
  expectMarks,
  expectMessages,
  expectText,
  folderWith,
  inCommitBox,
  openFile,
  openPath,
  page,
  putCursorIn,
  run,
  STATUS_ITEM,
  workspaceFolder,
} from "./support/window";

const DRAFT = "A lovely day, but a horrible `awful` night.\n";
const diagnosticsOf = ({ document }: vscode.TextEditor) =>
  vscode.languages
    .getDiagnostics(document.uri)
    .filter(({ code }) => code !== "rude")
    .map(({ range }) => document.getText(range));

describe("marks in the editor", () => {
  it("colour a draft's prose, and the status bar gives its tone", async () => {
    const editor = await openFile("draft.md", DRAFT);
    await expectMarks("+lovely", "-horrible");
    await expectText(STATUS_ITEM, /Negative −0\.\d\d.* γ 0\.8/);
    assert.deepEqual(diagnosticsOf(editor), ["lovely", "horrible"]);
  });

  it("are explained by a hover", async () => {
    putCursorIn(await openFile("draft.md", "He is not cantankerous.\n"), "cantankerous");
    await expectMarks("+cantankerous");
    await expectHover(/negated by "not"[^]*cantankerous → [^]*ratio 0\.\d+ ≤ γ 0\.8/);
  });

  it("follow the scroll through a long file, far past the diagnostics", async () => {
    const editor = await openFile(
      "long.md",
      "A horrible night.\n\n".repeat(5000) + "\n".repeat(80) + "A lovely day.\n",
    );
    await eventually(() => assert.equal(diagnosticsOf(editor).length, 200));
    await run("cursorBottom");
    await expectMarks("+lovely");
  });

  it("leave the word being typed, and do not blink meanwhile", async () => {
    const editor = await openFile("draft.md", "Lovely. They said ");
    await expectMarks("+Lovely");
    await run("cursorEnd");
    const seen = new Set<string>();
    for (const key of "hello, horrible") {
      await page.keyboard.type(key, { delay: 60 });
      for (const word of [(await drawnMarks()).join(), diagnosticsOf(editor).join()]) seen.add(word);
    }
    assert.deepEqual([...seen], ["+Lovely", "Lovely"]);
    await page.keyboard.type(" ");
    await expectMarks("+Lovely", "-horrible");
  });

  it("come to the last word typed once the cursor leaves it", async () => {
    const editor = await openFile("draft.md", "");
    await page.keyboard.type("Horrible");
    await run("cursorHome");
    await expectMarks("-Horrible");
    await eventually(() => assert.deepEqual(diagnosticsOf(editor), ["Horrible"]));
  });

  it("go when the language changes to code, and come back", async () => {
    const document = await vscode.workspace.openTextDocument({ language: "plaintext", content: "It is horrible." });
    await vscode.window.showTextDocument(document);
    await expectMarks("-horrible");
    await vscode.languages.setTextDocumentLanguage(document, "python");
    await expectMarks();
    await expectText(STATUS_ITEM, /^$/);
    await vscode.languages.setTextDocumentLanguage(document, "markdown");
    await expectMarks("-horrible");
  });

  it("appear in a notebook's Markdown cell", async () => {
    const cell = new vscode.NotebookCellData(vscode.NotebookCellKind.Markup, "It is horrible.", "markdown");
    const notebook = await vscode.workspace.openNotebookDocument("jupyter-notebook", new vscode.NotebookData([cell]));
    await vscode.window.showNotebookDocument(notebook);
    await run("notebook.cell.edit");
    await expectMarks("-horrible");
  });

  it("appear as diagnostics in the commit box, praise apart, with the settings for commit messages", async () => {
    await configure("tonewalk.severity", "information", { languageId: "git-commit" });
    await configure("tonewalk.quick", true);
    await inCommitBox("The old table was horrible. The new one is lovely.", async () => {
      const shown = () =>
        vscode.languages.getDiagnostics().flatMap(([uri, all]) => (uri.scheme === "vscode-scm" ? all : []));
      const words = () =>
        shown().flatMap(({ code, severity, message }) => (code === "rude" ? [] : [severity, message.split(" ")[0]]));
      await eventually(() => assert.deepEqual(words(), [vscode.DiagnosticSeverity.Information, '"horrible"']));
    });
  });

  it("leave the Problems panel when their tab closes, and return with it", async () => {
    await configure("tonewalk.severity", "warning");
    const editor = await openFile("draft.md", DRAFT);
    await expectText('[id="status.problems"]', /0\s.*2/s);
    await run("workbench.action.closeActiveEditor");
    await eventually(() => assert.deepEqual(diagnosticsOf(editor), []));
    await configure("tonewalk.gamma", 0.79);
    await openFile("other.md", "A table.\n");
    await expectText(STATUS_ITEM, /γ 0\.79/);
    assert.deepEqual(diagnosticsOf(editor), []);
    await openPath(editor.document.fileName);
    await expectText('[id="status.problems"]', /0\s.*2/s);
  });

  it("turn off and on by command", async () => {
    await configure("tonewalk.enabled", true);
    const editor = await openFile("draft.md", DRAFT);
    await expectMarks("+lovely", "-horrible");
    await run("tonewalk.toggleMarks");
    await expectMarks();
    await expectText(STATUS_ITEM, /Tonewalk off/);
    assert.deepEqual(diagnosticsOf(editor), []);
    await page.locator(STATUS_ITEM).click();
    await expectMarks("+lovely", "-horrible");
  });

  it("obey settings for one language and for one folder", async () => {
    await configure("tonewalk.show", "negative", { languageId: "markdown" });
    await configure("tonewalk.enabled", false, vscode.Uri.file(workspaceFolder(1)));
    await openFile("draft.md", DRAFT);
    await expectMarks("-horrible");
    await openFile("draft.txt", DRAFT);
    await expectMarks("+lovely", "-horrible");
    await openPath(`${folderWith({ "draft.txt": DRAFT }, workspaceFolder(1))}/draft.txt`);
    await expectText(STATUS_ITEM, /Tonewalk off/);
    await expectMarks();
  });

  it("use the default for a bad setting, and say so", async () => {
    await openFile("draft.md", DRAFT);
    await configure("tonewalk.gamma", 80);
    await expectMessages(/tonewalk.gamma must be a number above 0 and at most 1, not 80/);
    await expectMarks("+lovely", "-horrible");
  });

  it("give way to a note on a paragraph in a language that we lack", async () => {
    await openFile("greek.md", "Αυτό είναι ένα πολύ κακό βιβλίο και δεν θέλω να το διαβάσω ξανά.\n");
    await expectText(STATUS_ITEM, /Not scored/);
    const note = page.locator('.view-line span[class*="TextEditorDecorationType"]').last();
    assert.equal(await note.evaluate((span) => getComputedStyle(span, "::after").content), '"not scored: Greek"');
  });

  it("come back after the server is killed", async function () {
    if (process.platform === "win32") return this.skip();
    const editor = await openFile("draft.md", DRAFT);
    await expectMarks("+lovely", "-horrible");
    const children = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
    const server = children.find((line) =>
      new RegExp(`^ *\\d+ +${process.pid} .*tonewalk.*dist/server\\.js`).test(line),
    );
    process.kill(parseInt(server ?? assert.fail("The server is not running.")), "SIGKILL");
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), "Dreadful. "));
    await expectMarks("-Dreadful", "+lovely", "-horrible");
    await eventually(() => assert.deepEqual(diagnosticsOf(editor), ["Dreadful", "lovely", "horrible"]));
    await expectText(STATUS_ITEM, /Negative/);
  });
});
