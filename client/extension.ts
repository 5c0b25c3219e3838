import type { ExtensionContext } from "vscode";
import { registerClassify } from "./commands/classify";
import { Diagnostics } from "./marks/diagnostics";
import { registerGammaPicker } from "./commands/gamma";
import { followCommentsSetting } from "./languages";
import { registerLearning } from "./learning";
import { registerManual } from "./commands/manual";
import { registerNavigation } from "./commands/navigation";
import { Painter } from "./marks/painter";
import { registerRephrase } from "./rephrase";
import { registerSamples } from "./commands/samples";
import { Server } from "./server";
import { registerToggles } from "./settings";
import { Steadier } from "./marks/steadier";
import { registerGlance } from "./glance";
import { registerReading } from "./commands/reading";
import { StatusItems } from "./marks/status";
import { Summaries } from "./marks/summaries";
import { registerSurvey } from "./survey";
import { Typing } from "./marks/typing";

let server: Server | undefined;

export async function activate(extension: ExtensionContext): Promise<void> {
  const typing = new Typing();
  const steadier = new Steadier(typing);
  const diagnostics = new Diagnostics(typing, steadier, extension.extensionUri);
  server = new Server(extension, diagnostics.middleware);
  const summaries = new Summaries(server);
  const context = { extension, server };
  extension.subscriptions.push(
    typing,
    steadier,
    diagnostics,
    summaries,
    new Painter(server, summaries, typing, steadier),
    new StatusItems(summaries),
    registerClassify(server),
    registerGammaPicker(server),
    registerNavigation(server),
    ...followCommentsSetting(server.client),
    registerReading(server),
    registerGlance(context, summaries),
    ...registerRephrase(server),
    registerToggles(),
    registerSamples(extension),
    registerManual(extension),
  );
  registerSurvey(context);
  registerLearning(context);
  await server.client.start();
}

export async function deactivate(): Promise<void> {
  await server?.client.dispose();
}
