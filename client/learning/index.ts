import { commands, ProgressLocation, Uri, window, workspace } from "vscode";
import type { Preview } from "../../server/protocol/learning";
import type { ParamsOf } from "../../server/protocol/requests";
import type { Server } from "../server";
import type { ClientContext } from "../context";
import { countOf } from "../wording";
import { chooseWords, explainNothing } from "./preview";
import { chooseSources, chooseWord } from "./sources";
import { registerCommand } from "../commands/register";

const SERVER_SETTING = "tonewalk.searchServer";

export function registerLearning({ extension, server }: ClientContext): void {
  const uriOf = (uri: Uri) => server.client.code2ProtocolConverter.asUri(uri);
  const editing = () => window.activeTextEditor && uriOf(window.activeTextEditor.document.uri);
  extension.subscriptions.push(
    // The explorer passes the item that was clicked, and then all that are selected.
    registerCommand("tonewalk.learnWords", async (clicked?: unknown, selected?: unknown) => {
      const given = (Array.isArray(selected) ? selected : [clicked]).filter((one) => one instanceof Uri);
      const uris = given.length > 0 ? given : await chooseSources();
      if (!uris?.length) return;
      const parameters = { uris: uris.map(uriOf), uri: editing() };
      await review(server, await study(server, "Learning words", "tonewalk/learn", parameters));
    }),
    registerCommand("tonewalk.lookUpWord", async () => {
      const address = await searchServer();
      const word = address && (await chooseWord(address));
      if (!address || !word) return;
      const parameters = { word, server: address, uri: editing() };
      await review(server, await study(server, "Looking up the word", "tonewalk/lookUpWord", parameters), word);
    }),
  );
}

/** Only the user's own settings can name it, and no project's. */
async function searchServer(): Promise<string | undefined> {
  const server = workspace.getConfiguration().inspect(SERVER_SETTING)?.globalValue;
  if (typeof server === "string" && server.trim() !== "") return server;
  const message = "Web look-up is off. To turn it on, name a SearXNG server that you trust in your user settings.";
  if (await window.showInformationMessage(message, "Open Settings")) {
    await commands.executeCommand("workbench.action.openSettings", SERVER_SETTING);
  }
  return undefined;
}

function study<Method extends "tonewalk/learn" | "tonewalk/lookUpWord">(
  server: Server,
  title: string,
  method: Method,
  parameters: ParamsOf<Method>,
): Thenable<Preview> {
  return window.withProgress(
    { title, location: ProgressLocation.Notification, cancellable: true },
    async (progress, token) => {
      let shown = 0;
      const listener = server.on("tonewalk/learning", ({ message, done }) => {
        progress.report({ message, increment: 100 * (done - shown) });
        shown = done;
      });
      try {
        return await server.ask(method, parameters, token);
      } finally {
        listener.dispose();
      }
    },
  );
}

async function review(server: Server, preview: Preview, lookedUp?: string): Promise<void> {
  const { client } = server;
  const { id, warnings, file } = preview;
  for (const warning of warnings) client.warn(warning, undefined, false);
  if (warnings.length > 0) {
    const message = lookedUp ? warnings[0] : `${countOf(warnings.length, "file")} could not be read.`;
    void window.showWarningMessage(message, "Show Why").then((choice) => choice && client.outputChannel.show());
  }
  if (preview.words.length === 0) return explainNothing(preview, lookedUp);
  const words = await chooseWords(preview, lookedUp !== undefined);
  if (!words) return;
  const saved = await server.ask("tonewalk/saveLinks", { id, words });
  const forgotten = preview.words.filter(({ word, isSaved }) => isSaved && !words.includes(word)).length;
  if (saved + forgotten === 0) return;
  const andForgot = forgotten > 0 ? `, and forgot ${countOf(forgotten, "word")}` : "";
  void window
    .showInformationMessage(`Saved the links of ${countOf(saved, "word")}${andForgot}.`, "Open the Links File")
    .then((choice) => choice && window.showTextDocument(Uri.file(file)));
}
