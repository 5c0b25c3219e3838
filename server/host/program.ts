import { join } from "node:path";

/** The code of the command line and the server, and the folder of its bytecode. */
export const BUNDLE = "tonewalk.js";
export const BYTECODE = "bytecode";

/** A path in the built programs' folder, dist/, whether we run from there or from the source. */
export function programPath(...names: string[]): string {
  return join(__filename.endsWith(".ts") ? join(__dirname, "../../dist") : __dirname, ...names);
}
