import { cpus } from "node:os";
import { Argument, Command } from "commander";

const PARTS = {
  lines: async () => (await import("./lines")).withModel(),
  quick: async () => (await import("./lines")).withWalk(),
  commands: async () => (await import("./commands")).run(),
  server: async () => (await import("./server")).run(),
  survey: async () => (await import("./survey")).usual(),
  "large-survey": async () => (await import("./survey")).large(),
  "large-survey-command": async () => (await import("./survey")).largeOnCommandLine(),
  editor: async () => (await import("./editor")).run(),
  memory: async () => (await import("./memory")).run(),
};
type Part = keyof typeof PARTS;

async function bench(chosen: Part[], { rounds, scale }: { rounds?: string; scale?: string }): Promise<void> {
  // The parts read these as they load, in the editor too.
  if (rounds) process.env.TONEWALK_BENCH_ROUNDS = rounds;
  if (scale) process.env.TONEWALK_BENCH_SCALE = scale;
  console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
  let status = 0;
  for (const part of chosen.length > 0 ? chosen : (Object.keys(PARTS) as Part[])) {
    await PARTS[part]().catch((error: unknown) => {
      console.error(`\nThe part "${part}" failed:`, error);
      status = 1;
    });
  }
  // A part that failed may have left a server running.
  process.exit(status);
}

void new Command("npm run bench --")
  .addArgument(new Argument("[parts...]", "what to measure, in this order (default: all)").choices(Object.keys(PARTS)))
  .option("--rounds <N>", "how often each slow thing is timed (default: 3)")
  .option("--scale <SHARE>", "shrinks the inputs, to try the benchmark itself")
  .action(bench)
  .parseAsync();
