import { commands, type Disposable, type ExtensionContext, ExtensionMode, Uri } from "vscode";
import { registerCommand } from "./register";

/** The package holds the README whole as MANUAL.md, since the extension's page cannot show its pictures or follow its links. */
export function registerManual({ extensionUri, extensionMode }: ExtensionContext): Disposable {
  const name = extensionMode === ExtensionMode.Development ? "README.md" : "MANUAL.md";
  // The usual preview would turn to the next Markdown file that is opened, such as the sample draft.
  return registerCommand("tonewalk.openManual", () =>
    commands.executeCommand("vscode.openWith", Uri.joinPath(extensionUri, name), "vscode.markdown.preview.editor"),
  );
}
