import {
  commands,
  Disposable,
  type ExtensionContext,
  type TextDocument,
  Uri,
  ViewColumn,
  window,
  workspace,
} from "vscode";
import { SAMPLE_SCHEME } from "../../server/protocol/editor";
import { registerCommand } from "./register";

/** The draft opens as an untitled copy, so that it can be edited freely. The survey belongs to no project. */
export function registerSamples({ extensionUri }: ExtensionContext): Disposable {
  const read = async (name: string) =>
    new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extensionUri, "resources", "samples", name)));
  return Disposable.from(
    workspace.registerTextDocumentContentProvider(SAMPLE_SCHEME, {
      provideTextDocumentContent: () => read("survey.csv"),
    }),
    registerCommand("tonewalk.openSampleDraft", async () =>
      show(await workspace.openTextDocument({ language: "markdown", content: await read("draft.md") })),
    ),
    registerCommand("tonewalk.openSampleSurvey", async () => {
      const uri = Uri.from({ scheme: SAMPLE_SCHEME, path: "/sample-survey.csv" });
      await show(await workspace.openTextDocument(uri));
      await commands.executeCommand("tonewalk.reviewSurvey", uri);
    }),
  );
}

async function show(document: TextDocument): Promise<void> {
  // The walkthrough stays in sight.
  const besideOther = window.tabGroups.activeTabGroup.activeTab && !window.activeTextEditor;
  await window.showTextDocument(document, {
    viewColumn: besideOther ? ViewColumn.Beside : ViewColumn.Active,
    preview: false,
  });
}
