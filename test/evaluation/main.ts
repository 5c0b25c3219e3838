import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";

/** Each part is a folder here whose index exports `run`, which prints its tables. */
interface Part {
  run(dataFolder: string): void | Promise<void>;
}

const parts = readdirSync(__dirname).filter((name) => existsSync(join(__dirname, name, "index.ts")));

void new Command("npm run evaluate --")
  .argument("[parts...]", `any of: ${parts.join(", ")} (default: all)`)
  .option("--data <folder>", "the evaluation data", process.env.TONEWALK_DATA ?? "../shared/data")
  .action(async (chosen: string[], { data }: { data: string }, command: Command) => {
    if (!existsSync(join(data, "words"))) command.error(`No evaluation data in ${data}: use --data or TONEWALK_DATA.`);
    for (const name of chosen.length > 0 ? chosen : parts) {
      if (!parts.includes(name)) command.error(`There is no part "${name}". Choose from: ${parts.join(", ")}.`);
      const part = (await import(join(__dirname, name, "index.ts"))) as Part;
      await part.run(resolve(data));
    }
  })
  .parseAsync();
