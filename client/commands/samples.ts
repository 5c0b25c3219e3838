import { commands, Disposable, type ExtensionContext, Uri, ViewColumn, window, workspace } from "vscode";
import { registerCommand } from "./register";

/** A sample opens as an untitled copy, so that it can be edited freely. */
export function registerSamples({ extensionUri }: ExtensionContext): Disposable {
  const open = async (name: string, language: string) => {
    const bytes = await workspace.fs.readFile(Uri.joinPath(extensionUri, "resources", "samples", name));
    const document = await workspace.openTextDocument({ language, content: new TextDecoder().decode(bytes) });
    // The walkthrough stays in sight.
    const besideOther = window.tabGroups.activeTabGroup.activeTab && !window.activeTextEditor;
    await window.showTextDocument(document, besideOther ? ViewColumn.Beside : ViewColumn.Active);
  };
  return Disposable.from(
    registerCommand("tonewalk.openSampleDraft", () => open("draft.md", "markdown")),
    registerCommand("tonewalk.openSampleSurvey", async () => {
      await open("survey.csv", "plaintext");
      await commands.executeCommand("tonewalk.reviewSurvey");
    }),
  );
}
