import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { eventually, expectMarks, folderWith, openPath, quickFix, workspaceFolder } from "./support/window";

describe("the writer's own words", () => {
  it("are written by a quick fix, below the user's lines, and relatives follow", async () => {
    const folder = folderWith({
      ".tonewalk/words.tsv": "# ours\n",
      "a.md": "It is horrible. It is rectangular, and I saw its rectangularity.\n",
    });
    const editor = await openPath(join(folder, "a.md"));
    await expectMarks("-horrible");
    await quickFix(editor, "rectangular", /Treat "rectangular" as positive in this project/);
    await expectMarks("-horrible", "+rectangular", "+rectangularity");
    assert.equal(readFileSync(join(folder, ".tonewalk/words.tsv"), "utf8"), "# ours\nrectangular\tpositive\n");
  });

  it("stay in their own folder", async () => {
    const files = { ".tonewalk/words.tsv": "horrible\tpositive\n", "a.md": "It is horrible.\n" };
    await openPath(join(folderWith(files, workspaceFolder(1)), "a.md"));
    await expectMarks("+horrible");
    await openPath(join(folderWith({ "a.md": files["a.md"] }), "a.md"));
    await expectMarks("-horrible");
  });

  it("can be set for the user, from an untitled file", async () => {
    const document = await vscode.workspace.openTextDocument({ language: "markdown", content: "It is ghastly." });
    const editor = await vscode.window.showTextDocument(document);
    await expectMarks("-ghastly");
    await quickFix(editor, "ghastly", /as neutral in all my projects/);
    await expectMarks();
    rmSync(join(process.env.TONEWALK_CONFIG ?? "", "words.tsv"));
    await expectMarks("-ghastly");
  });

  it("apply when edited by hand, and a bad line gets a diagnostic", async () => {
    const folder = folderWith({ ".tonewalk/words.tsv": "", "a.md": "It is a table.\n" });
    const words = await openPath(join(folder, ".tonewalk/words.tsv"));
    await words.edit((edit) => edit.insert(new vscode.Position(0, 0), "chair horrible\ntable negative\n"));
    await words.document.save();
    const badLines = () => vscode.languages.getDiagnostics(words.document.uri).map(({ range }) => range.start.line);
    await eventually(() => assert.deepEqual(badLines(), [0]));
    await expectMarks();
    await openPath(join(folder, "a.md"));
    await expectMarks("-table");
  });
});
