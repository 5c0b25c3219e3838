import { join } from "node:path";
import { runInEditor } from "../editor/support/launch";
import { type Counts, runMocha, testFilesIn } from "./mocha";

const SUITES = ["unit", "protocol", "cli", "editor"];

const filesOf = (suite: string) => testFilesIn(join(__dirname, "..", suite));

async function runEditorSuite(files: string[]): Promise<Counts> {
  const counts = await runInEditor(files);
  if (counts) return counts;
  const required = process.env.CI === "true";
  console.log(
    `The editor suite ${required ? "could not run" : "is skipped"}: it needs VS Code, or code-server and Chromium.`,
  );
  console.log("See docs/development.md.");
  return { passed: 0, failed: required ? 1 : 0, skipped: required ? 0 : 1 };
}

/** Each argument is a suite or a test file. */
async function main(chosen: string[]): Promise<void> {
  const files = chosen.flatMap((name) => (SUITES.includes(name) ? filesOf(name) : join(process.cwd(), name)));
  const inEditor = files.filter((file) => file.startsWith(join(__dirname, "..", "editor")));
  const inNode = files.filter((file) => !inEditor.includes(file));
  const results = [
    ...(inNode.length > 0 ? [await runMocha(inNode)] : []),
    ...(inEditor.length > 0 ? [await runEditorSuite(inEditor)] : []),
  ];
  const total = (key: keyof Counts) => results.reduce((sum, counts) => sum + counts[key], 0);
  console.log(`${total("passed")} passed, ${total("failed")} failed, ${total("skipped")} skipped`);
  process.exit(total("failed") > 0 ? 1 : 0);
}

void main(process.argv.length > 2 ? process.argv.slice(2) : SUITES);
