import type { CancellationToken } from "vscode-languageserver";
import { isGamma } from "../../protocol/editor";
import { answering } from "../requests";
import { hoverAt } from "./hover";
import { countMarks, findNegative, paint } from "./marks";
import type { Publisher } from "./publisher";
import type { Workspace } from "../workspace/workspace";

/** Answers the client's requests: LSP's own, then the extension's. */
export function registerFeatures(workspace: Workspace, publisher: Publisher): void {
  const { connection } = workspace;
  /** A failure is told to the user once, and not as an error on every hover. */
  const reporting =
    <Parameters, Result>(handle: (parameters: Parameters, token: CancellationToken) => Promise<Result>) =>
    (parameters: Parameters, token: CancellationToken) =>
      handle(parameters, token).catch((error: unknown) => {
        workspace.report(error);
        return null;
      });

  connection.languages.diagnostics.on(
    answering(
      async ({ textDocument }, signal) => ({
        kind: "full",
        items: await publisher.diagnostics(textDocument.uri, signal),
      }),
      workspace.messenger,
    ),
  );
  connection.onHover(
    reporting(async ({ textDocument, position }) => {
      const analysis = await workspace.analysisOf(textDocument.uri);
      return analysis ? hoverAt(analysis, position, workspace.client.hoverFormat) : null;
    }),
  );
  connection.onCodeAction(
    reporting(async (parameters) => {
      // Saving asks for source actions, and must not wait for us.
      if (parameters.context.only?.every((kind) => kind !== "" && kind !== "quickfix")) return [];
      const { quickFixes } = await import("./quick-fixes");
      const analysis = await workspace.analysisOf(parameters.textDocument.uri);
      return analysis ? quickFixes(analysis, parameters, workspace) : [];
    }),
  );
  // Not every editor shows the error in the reply to a command.
  connection.onExecuteCommand(async (command) => {
    const { labelWord } = await import("./quick-fixes");
    await labelWord(command.arguments?.[0], workspace).catch((error: unknown) => workspace.messenger.fail(error));
  });

  workspace.onRequest("tonewalk/paint", async ({ uri, ranges }) => {
    const analysis = await workspace.analysisOf(uri);
    return analysis ? paint(analysis, ranges) : null;
  });
  workspace.onRequest("tonewalk/classify", async ({ uri, selections }) => {
    const { classify } = await import("./classify");
    return classify(await workspace.judgesFor(uri), workspace.document(uri), selections);
  });
  workspace.onRequest("tonewalk/countMarks", async ({ uri, gamma }, signal) => {
    const analysis = await workspace.analysisOf(uri);
    return analysis && isGamma(gamma) ? countMarks(analysis, gamma, () => !signal.aborted) : null;
  });
  workspace.onRequest("tonewalk/previewGamma", ({ uri, gamma }) => {
    workspace.judges.preview(uri, isGamma(gamma) ? gamma : null);
    workspace.emit({ kind: "judges" });
    return null;
  });
  workspace.onRequest("tonewalk/findNegative", async ({ uri, from, backward }, signal) => {
    const analysis = await publisher.completed(uri, signal);
    return analysis ? findNegative(analysis, from, backward) : null;
  });
}
