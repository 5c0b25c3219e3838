import type { CancellationToken } from "vscode-languageserver";
import { isGamma, type Requests } from "../../protocol/editor";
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
  const answer = <Method extends keyof Requests>(
    method: Method,
    handle: (parameters: Requests[Method][0], token: CancellationToken) => Promise<Requests[Method][1]>,
  ) => connection.onRequest(method, reporting(handle));

  connection.languages.diagnostics.on(async ({ textDocument }, token) => ({
    kind: "full",
    items: await publisher.diagnostics(textDocument.uri, token),
  }));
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
  connection.onExecuteCommand(
    reporting(async (command) => (await import("./quick-fixes")).labelWord(command.arguments?.[0], workspace)),
  );

  answer("tonewalk/paint", async ({ uri, ranges }) => {
    const analysis = await workspace.analysisOf(uri);
    return analysis ? paint(analysis, ranges) : null;
  });
  answer("tonewalk/classify", async ({ uri, selections }) => {
    const { classify } = await import("./classify");
    return classify(await workspace.readerFor(uri), workspace.document(uri), selections);
  });
  answer("tonewalk/countMarks", async ({ uri, gamma }, token) => {
    const analysis = await workspace.analysisOf(uri);
    return analysis && isGamma(gamma) ? countMarks(analysis, gamma, () => !token.isCancellationRequested) : null;
  });
  answer("tonewalk/previewGamma", ({ uri, gamma }) => {
    workspace.readers.preview(uri, isGamma(gamma) ? gamma : null);
    workspace.emit({ kind: "readers" });
    return Promise.resolve(null);
  });
  answer("tonewalk/findNegative", async ({ uri, from, backward }, token) => {
    const analysis = await publisher.completed(uri, token);
    return analysis ? findNegative(analysis, from, backward) : null;
  });
}
