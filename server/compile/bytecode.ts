import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
// eslint-disable-next-line no-restricted-imports -- the rehearsal is a client of the server
import { createMessageConnection } from "vscode-languageserver/node";
import { programPath } from "../host/program";

const DRAFT = "resources/samples/draft.md";
const COMMAND = programPath("cli.js");
/** The folder does not exist, so the words of whoever builds are left out. */
const env = { ...process.env, TONEWALK_REHEARSAL: "1", TONEWALK_CONFIG: programPath("no-configuration") };

async function rehearseServer(text: string): Promise<void> {
  const server = spawn(process.execPath, [COMMAND, "lsp"], { env, stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(server, "exit");
  const client = createMessageConnection(server.stdout, server.stdin);
  const answered = new Promise((resolve) => {
    for (const method of ["textDocument/publishDiagnostics", "window/showMessage"])
      client.onNotification(method, resolve);
  });
  client.listen();
  async function openDraft(): Promise<void> {
    await client.sendRequest("initialize", { capabilities: {}, initializationOptions: { settings: { quick: true } } });
    const textDocument = { uri: "untitled:draft", languageId: "markdown", version: 1, text };
    await client.sendNotification("textDocument/didOpen", { textDocument });
    await answered;
    await client.sendRequest("shutdown");
    await client.sendNotification("exit");
  }
  await Promise.race([openDraft(), ended]);
  await ended;
  if (server.exitCode !== 0) throw new Error("The language server that was just built does not run.");
}

/** Runs the built programs on a draft. Each run adds the functions that it compiled to those that host/launch.ts loads. */
export async function saveBytecode(): Promise<void> {
  const input = readFileSync(DRAFT, "utf8");
  await rehearseServer(input);
  execFileSync(process.execPath, [COMMAND, "text", "--quick"], { env, input, cwd: programPath() });
}
