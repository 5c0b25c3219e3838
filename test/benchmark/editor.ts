import { join, resolve } from "node:path";
import { runInEditor } from "../editor/support/launch";

/** The measuring is done inside the editor, which prints the table. */
export async function run(): Promise<void> {
  // The editor has another working folder.
  process.env.TONEWALK_DATA = resolve(process.env.TONEWALK_DATA ?? "../shared/data");
  const counts = await runInEditor([join(__dirname, "in-editor.ts")]);
  if (!counts) console.log("\nThe editor benchmark is skipped: it needs VS Code, or code-server and Chromium.");
  else if (counts.failed > 0) throw new Error("The editor benchmark did not finish.");
}
