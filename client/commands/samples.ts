import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commands, Disposable, type ExtensionContext, type TextDocument, ViewColumn, window, workspace } from "vscode";
import { registerCommand } from "./register";

/** Each opens as a copy. Showing a read-only one would cost the next untitled file its quick fixes in VS Code. */
export function registerSamples({ extensionPath }: ExtensionContext): Disposable {
  const read = (name: string) => readFile(join(extensionPath, "resources", "samples", name), "utf8");
  return Disposable.from(
    registerCommand("tonewalk.openSampleDraft", async () =>
      show(await workspace.openTextDocument({ language: "markdown", content: await read("draft.md") })),
    ),
    registerCommand("tonewalk.openSampleSurvey", async () => {
      const path = join(await scratchProject(), "sample-survey.csv");
      await writeFile(path, await read("survey.csv"));
      const document = await workspace.openTextDocument(path);
      await show(document);
      await commands.executeCommand("tonewalk.reviewSurvey", document.uri);
    }),
  );
}

/** The sample's themes must not become the codebook of a real survey. */
async function scratchProject(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "tonewalk-sample-"));
  await mkdir(join(folder, ".tonewalk"));
  return folder;
}

async function show(document: TextDocument): Promise<void> {
  // The walkthrough stays in sight.
  const besideOther = window.tabGroups.activeTabGroup.activeTab && !window.activeTextEditor;
  await window.showTextDocument(document, {
    viewColumn: besideOther ? ViewColumn.Beside : ViewColumn.Active,
    preview: false,
  });
}
