import { isGamma } from "../../protocol/editor";
import { answering, type Handler } from "../requests";
import type { Workspace } from "../workspace/workspace";
import { runCommand } from "../fixes/commands";
import { glanceAt } from "./glance";
import { hoverAt } from "./hover";
import { countMarks, paint } from "./marks";
import { findSentence } from "./navigation";
import { registerProgress } from "./progress";
import { Publisher } from "./publisher";
import { Pulls } from "./pulls";

/** A command waits for the model to finish a document if that will take only a few seconds. */
const MOST_AWAITED = 500;

export function registerFeatures(workspace: Workspace): void {
  new Publisher(workspace);
  registerProgress(workspace);
  answerLsp(workspace);
  answerExtension(workspace);
}

function answerLsp(workspace: Workspace): void {
  const { connection, messenger } = workspace;
  /** The editor asks these at every move, so a failure is told to the user once, and not in each reply. */
  const reporting = <Params, Result>(handle: Handler<Params, Result>) =>
    answering(async (params: Params, signal) => {
      try {
        return await handle(params, signal);
      } catch (error) {
        signal.throwIfAborted();
        messenger.report(error);
        return null;
      }
    }, messenger);

  const pulls = new Pulls(workspace);
  connection.languages.diagnostics.on(
    answering(
      async ({ textDocument }, signal) => ({ kind: "full", items: await pulls.answer(textDocument.uri, signal) }),
      messenger,
    ),
  );
  connection.onHover(reporting((params, signal) => hoverAt(workspace, params, signal)));
  connection.onCodeAction(
    reporting(async (params, signal) => {
      // Saving asks for source actions, and must not wait for us.
      if (params.context.only?.every((kind) => kind !== "" && kind !== "quickfix")) return [];
      return (await import("../fixes/quick-fixes")).quickFixes(workspace, params, signal);
    }),
  );
  // Not every editor shows the error in the reply to a command.
  connection.onExecuteCommand((params) => runCommand(params, workspace).catch((error) => messenger.fail(error)));
}

function answerExtension(workspace: Workspace): void {
  const { documents } = workspace;
  workspace.onRequest("tonewalk/paint", ({ uri, ranges }) => paint(workspace, uri, ranges));
  workspace.onRequest("tonewalk/classify", async (params, signal) =>
    (await import("./classify")).classify(workspace, params, signal),
  );
  workspace.onRequest("tonewalk/countMarks", async ({ uri, gamma }, signal) => {
    const judged = await documents.settled(uri, signal, MOST_AWAITED);
    return judged && isGamma(gamma) ? countMarks(judged.analysis, gamma, signal) : null;
  });
  workspace.onRequest("tonewalk/previewGamma", ({ uri, gamma }) => {
    workspace.judges.preview(uri, isGamma(gamma) ? gamma : null);
    workspace.emit({ kind: "judges" });
    return null;
  });
  workspace.onRequest("tonewalk/findSentence", async (params, signal) => {
    const judged = await documents.settled(params.uri, signal, MOST_AWAITED);
    if (!judged) return null;
    return { found: findSentence(judged.analysis, params), reading: judged.reading.stateOf(judged.analysis) };
  });
  workspace.onRequest("tonewalk/glance", async ({ uri }, signal) => {
    const judged = await documents.walked(uri, signal);
    return judged ? glanceAt(judged.analysis) : null;
  });
  workspace.onRequest("tonewalk/setReading", async ({ uri, isOn }) => {
    documents.setReading(uri, isOn);
    if (isOn && (await workspace.encoders.retry())) workspace.emit({ kind: "judges" });
    return null;
  });
}
