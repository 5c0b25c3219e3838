import { cpus } from "node:os";
import { Argument, Command } from "commander";

const PARTS = {
  command: () => import("./command"),
  protocol: () => import("./protocol"),
  survey: () => import("./survey"),
  editor: () => import("./editor"),
};

void new Command("npm run bench --")
  .addArgument(new Argument("[parts...]", "what to time (default: all)").choices(Object.keys(PARTS)))
  .action(async (chosen: (keyof typeof PARTS)[]) => {
    console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
    for (const load of chosen.length > 0 ? chosen.map((name) => PARTS[name]) : Object.values(PARTS))
      await (await load()).run();
  })
  .parseAsync();
