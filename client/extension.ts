import type { ExtensionContext } from "vscode";
import { registerClassify } from "./commands/classify";
import { Diagnostics } from "./marks/diagnostics";
import { registerGammaPicker } from "./commands/gamma";
import { followCommentsSetting } from "./languages";
import { registerLearning } from "./learning";
import { registerNavigation } from "./commands/navigation";
import { Painter } from "./marks/painter";
import { registerSamples } from "./commands/samples";
import { Server } from "./server";
import { registerToggles } from "./settings";
import { StatusItem } from "./marks/status";
import { Summaries } from "./marks/summaries";
import { registerSurvey } from "./survey";
import { Typing } from "./marks/typing";

let server: Server | undefined;

export async function activate(extension: ExtensionContext): Promise<void> {
  const typing = new Typing();
  const diagnostics = new Diagnostics(typing);
  server = new Server(extension, diagnostics.middleware);
  const summaries = new Summaries(server);
  extension.subscriptions.push(
    typing,
    diagnostics,
    summaries,
    new Painter(server, summaries, typing),
    new StatusItem(summaries),
    registerClassify(server),
    registerGammaPicker(server),
    registerNavigation(server),
    ...followCommentsSetting(server.client),
    registerToggles(),
    registerSamples(extension),
  );
  registerSurvey({ extension, server });
  registerLearning({ extension, server });
  await server.client.start();
}

export async function deactivate(): Promise<void> {
  await server?.client.dispose();
}
