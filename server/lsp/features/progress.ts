import type { WorkDoneProgressServerReporter } from "vscode-languageserver";
import { URI, Utils } from "vscode-uri";
import type { Workspace } from "../workspace/workspace";

/** Shows, as LSP's progress with a way to cancel, each long reading. */
export function registerProgress(workspace: Workspace): void {
  const shown = new Map<string, Promise<WorkDoneProgressServerReporter | undefined>>();

  async function begin(uri: string): Promise<WorkDoneProgressServerReporter> {
    const reporter = await workspace.connection.window.createWorkDoneProgress();
    reporter.begin(`Tonewalk is reading ${Utils.basename(URI.parse(uri))}`, 0, undefined, true);
    reporter.token.onCancellationRequested(() => workspace.documents.setReading(uri, false));
    return reporter;
  }

  async function follow(uri: string): Promise<void> {
    const judged = await workspace.documents.walked(uri);
    const state = judged?.reading.stateOf(judged.analysis);
    if (state?.stage !== "reading") {
      const ending = shown.get(uri);
      shown.delete(uri);
      return (await ending)?.done();
    }
    // A client may refuse to show it.
    if (!shown.has(uri))
      shown.set(
        uri,
        begin(uri).catch(() => undefined),
      );
    const percent = Math.floor(100 * state.done);
    (await shown.get(uri))?.report(percent, `${percent}%`);
  }

  const update = (uri: string) => void follow(uri).catch((error: unknown) => workspace.report(error));
  workspace.documents.onRead((uri, { isLong }) => (isLong || shown.has(uri)) && update(uri));
  workspace.onChange((change) => {
    for (const uri of shown.keys()) if (change.kind === "judges" || change.uri === uri) update(uri);
  });
}
