import type { ExecuteCommandParams, WorkspaceEdit } from "vscode-languageserver";
import { InputError } from "../../common/input-error";
import { EXCUSE_SENTENCE } from "../../protocol/editor";
import { APPLY_EDIT, LABEL_WORD } from "../capabilities";
import type { ServerContext } from "../context";

/** What quick fixes run. Each takes one argument, from a client that may have sent anything. */
const COMMANDS = new Map<string, (given: unknown, server: ServerContext) => Promise<unknown>>([
  [LABEL_WORD, async (given, server) => (await import("../learning/label-word")).labelWord(given, server)],
  [EXCUSE_SENTENCE, async (given, server) => (await import("./excusing")).excuseSentence(given, server)],
  [APPLY_EDIT, (edit, { connection }) => connection.workspace.applyEdit(edit as WorkspaceEdit)],
]);

export const COMMAND_NAMES = [...COMMANDS.keys()];

export async function runCommand({ command, arguments: given }: ExecuteCommandParams, server: ServerContext) {
  const run = COMMANDS.get(command);
  if (!run) throw new InputError(`there is no command ${command}`);
  await run(given?.[0], server);
}
