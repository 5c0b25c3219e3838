import { setFlagsFromString } from "node:v8";
import {
  createConnection,
  DidChangeConfigurationNotification,
  type InitializeParams,
} from "vscode-languageserver/node";
import type { StartOptions } from "../protocol/editor";
import { capabilities, traitsOf } from "./capabilities";
import { registerComments } from "./documents/comments";
import { registerFeatures } from "./features";
import { COMMAND_NAMES } from "./fixes/commands";
import { registerLearning } from "./learning";
import { pathOf } from "./workspace/places";
import { registerRephrasing } from "./rewording";
import { registerSurvey } from "./survey";
import { Workspace } from "./workspace/workspace";

/** Once its flags have changed, V8 refuses all saved bytecode, Node's own included. So that waits for the start to end. */
const STARTED_MS = 50;

/** Serves LSP on standard input and output, until the client ends it. */
export function startServer(): void {
  // The library takes its transport from the arguments, and for "--stdio" keeps the console off standard output.
  if (!process.argv.includes("--stdio")) process.argv.push("--stdio");
  const connection = createConnection();
  const workspace = new Workspace(connection);
  registerFeatures(workspace);
  registerComments(workspace);
  registerSurvey(workspace);
  registerLearning(workspace);
  registerRephrasing(workspace);

  const pathsOf = (folders: readonly { uri: string }[]) => folders.flatMap(({ uri }) => pathOf(uri) ?? []);
  let client: InitializeParams["capabilities"] = {};

  connection.onInitialize(({ capabilities: offered, initializationOptions, workspaceFolders, rootUri }) => {
    const options = (initializationOptions ?? {}) as StartOptions;
    client = offered ?? {};
    workspace.client = traitsOf(client, options);
    workspace.places.folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    workspace.judges.canAsk = client.workspace?.configuration === true;
    workspace.judges.configure(options.settings);
    return { capabilities: capabilities(workspace.client, COMMAND_NAMES), serverInfo: { name: "tonewalk" } };
  });
  connection.onInitialized(() => {
    setTimeout(keepHeapSmall, STARTED_MS);
    if (client.workspace?.didChangeConfiguration?.dynamicRegistration) {
      connection.client
        .register(DidChangeConfigurationNotification.type, { section: "tonewalk" })
        .catch(() => undefined);
    }
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = pathsOf(removed);
      workspace.places.folders = [
        ...workspace.places.folders.filter((path) => !gone.includes(path)),
        ...pathsOf(added),
      ];
      workspace.judges.configure(undefined);
      workspace.emit({ kind: "judges" });
    });
  });
  connection.onDidChangeConfiguration(({ settings }) => {
    workspace.judges.configure((settings as { tonewalk?: unknown } | null | undefined)?.tonewalk);
    workspace.emit({ kind: "judges" });
  });
  connection.listen();
}

/** V8 sizes its heap by the machine's memory. A server that runs all day beside others should keep only what it needs. */
function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
}
