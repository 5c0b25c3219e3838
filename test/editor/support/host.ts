import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "vscode";
import { runMocha } from "../../support/mocha";

/** VS Code calls this in its extension host. */
export async function run(): Promise<void> {
  console.log(`In VS Code ${version}:`);
  const counts = await runMocha([join(__dirname, "tests.js")], { color: false, grep: process.env.TONEWALK_TEST_GREP });
  writeFileSync(process.env.TONEWALK_TEST_RESULTS ?? "", JSON.stringify(counts));
}
