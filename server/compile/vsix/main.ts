import { resolve } from "node:path";
import { Command, Option } from "commander";
import { name, version } from "../../../package.json";
import { pack } from "./pack";
import { TARGETS } from "./targets";

void new Command("npm run package --")
  .argument("[FILE]", "where to write the package")
  .addOption(new Option("--target <TARGET>", "the platform to build for").choices([...TARGETS, "all"]))
  .option("--no-build", "pack dist/ as it is")
  .action(async (file: string | undefined, { target }: { target?: string }, command: Command) => {
    if (file && target === "all") command.error("error: one FILE cannot hold all the targets");
    for (const one of target === "all" ? TARGETS : [target])
      await pack(resolve(file ?? `${[name, one, version].filter(Boolean).join("-")}.vsix`), one);
  })
  .parseAsync();
