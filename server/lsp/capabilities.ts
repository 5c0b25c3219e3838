import type { ClientCapabilities, MarkupKind, ServerCapabilities } from "vscode-languageserver";
import type { StartOptions } from "../protocol/editor";

export const LABEL_WORD = "tonewalk.labelWord";
export const APPLY_EDIT = "tonewalk.applyEdit";
const INCREMENTAL = 2;

/** How the client wants to be served. One that says nothing gets pushed diagnostics, Markdown and commands. */
export function traitsOf({ textDocument, workspace }: ClientCapabilities, { paints = false }: StartOptions) {
  const hoverFormat: MarkupKind =
    textDocument?.hover?.contentFormat?.includes("markdown") === false ? "plaintext" : "markdown";
  return {
    paints,
    // VS Code pulls only for what is visible in a tab, which would leave out the commit box.
    pulls: !paints && textDocument?.diagnostic !== undefined,
    refreshes: workspace?.diagnostics?.refreshSupport === true,
    takesActions: textDocument?.codeAction?.codeActionLiteralSupport !== undefined,
    hoverFormat,
  };
}

export function capabilities(client: ReturnType<typeof traitsOf>, commands: string[]): ServerCapabilities {
  return {
    positionEncoding: "utf-16",
    textDocumentSync: { openClose: true, change: INCREMENTAL, save: true },
    hoverProvider: true,
    codeActionProvider: client.takesActions ? { codeActionKinds: ["quickfix"] } : true,
    executeCommandProvider: { commands },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    diagnosticProvider: client.pulls ? { interFileDependencies: false, workspaceDiagnostics: false } : undefined,
  };
}
