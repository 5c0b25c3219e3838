import { commands, type Disposable, type ExtensionContext, Uri, window, workspace } from "vscode";

/** The sample opens as an untitled copy, so that it can be edited freely. */
export function registerSamples({ extensionUri }: ExtensionContext): Disposable {
  return commands.registerCommand("tonewalk.openSampleDraft", async () => {
    const bytes = await workspace.fs.readFile(Uri.joinPath(extensionUri, "resources", "samples", "draft.md"));
    const content = new TextDecoder().decode(bytes);
    await window.showTextDocument(await workspace.openTextDocument({ language: "markdown", content }));
  });
}
