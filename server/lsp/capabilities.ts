import type { ServerCapabilities } from "vscode-languageserver";

export const LABEL_WORD = "tonewalk.labelWord";
const INCREMENTAL = 2;

export function capabilities(clientPulls: boolean): ServerCapabilities {
  return {
    positionEncoding: "utf-16",
    textDocumentSync: { openClose: true, change: INCREMENTAL, save: true },
    hoverProvider: true,
    codeActionProvider: { codeActionKinds: ["quickfix"] },
    executeCommandProvider: { commands: [LABEL_WORD] },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    diagnosticProvider: clientPulls ? { interFileDependencies: false, workspaceDiagnostics: false } : undefined,
  };
}
