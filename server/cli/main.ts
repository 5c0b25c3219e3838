import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { defineLearn } from "./learn";
import { printable } from "./output";
import { defineSurvey } from "./survey";
import { defineText } from "./text";
import { defineWord } from "./word";

const BAD_USAGE_OR_INPUT = 2;

function complain(message: string): void {
  process.stderr.write(`tonewalk: ${printable(message.replace(/^error: /, "").trim())}\n`);
}

// A reader that has seen enough, as `head` does, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  complain(`cannot write the output: ${error.message}`);
  process.exit(BAD_USAGE_OR_INPUT);
});

const program = new Command("tonewalk")
  .description("The tone of words, drafts and survey responses, by random walks on a word graph.")
  .version(version)
  .configureOutput({ outputError: complain })
  .exitOverride();

defineWord(program);
defineText(program);
defineSurvey(program);
defineLearn(program);
program
  .command("lsp")
  .description("run the language server")
  .option("--stdio", "talk over standard input and output (the default)")
  .option("--clientProcessId <PID>", "exit when this process does")
  .action(async () => (await import("../lsp/server")).startServer());

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) complain(error instanceof Error ? error.message : String(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE_OR_INPUT;
});
