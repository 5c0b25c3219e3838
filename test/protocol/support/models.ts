import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Head } from "../../../server/sentence/head";
import { CLI, folderWith } from "../../support/command";
import type { Client } from "./client";

/** A folder with a copy of the sentence model that ships, and these changes to its head. */
export function copyOfModel(changes: Partial<Head> = {}): string {
  const folder = folderWith();
  cpSync(join(CLI, "../sentence-model"), folder, { recursive: true, dereference: true });
  const head = join(folder, "head.json");
  writeFileSync(head, JSON.stringify({ ...JSON.parse(readFileSync(head, "utf8")), ...changes }));
  return folder;
}

/** The processes in which a client's own server runs the model. It needs `ps`, which Windows lacks. */
export function workersOf(client: Client): number[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
  const worker = new RegExp(`^ *\\d+ +${client.process.pid} .*encoder\\.js`);
  return lines.filter((line) => worker.test(line)).map((line) => parseInt(line));
}

/** Civil sentences that all differ, a paragraph each. */
export function filler(count: number): string {
  return Array.from({ length: count }, (_, number) => `The train leaves from platform ${number}.\n\n`).join("");
}
