import { join } from "node:path";

/** A path in the built programs' folder, dist/, whether we run from there or from the source. */
export function programPath(...names: string[]): string {
  return join(__filename.endsWith(".ts") ? join(__dirname, "../../dist") : __dirname, ...names);
}
