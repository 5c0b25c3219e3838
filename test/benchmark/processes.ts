import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { cleanEnvironment, CLI } from "../support/command";

const SAMPLE_MS = 250;
/** Linux gives processor time to programs in hundredths of a second. */
const TICK_MS = 10;

function readProcess(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return ""; // It has ended.
  }
}

/** The fields of its `stat` that follow the name: see proc_pid_stat(5). */
const statOf = (pid: string) =>
  readProcess(pid, "stat")
    .replace(/^.*\) /s, "")
    .split(" ")
    .map(Number);

function childrenOf(pid: number | undefined): string[] {
  return readdirSync("/proc").filter((other) => /^\d+$/.test(other) && statOf(other)[1] === pid);
}

/** The resident MB of a process and of the sentence model's, its children. Pages that they share count in each. */
export function memoryOf(pid: number | undefined): number {
  if (process.platform !== "linux") return NaN;
  const kilobytes = (one: string) => Number(/^VmRSS:\s*(\d+)/m.exec(readProcess(one, "status"))?.[1] ?? 0);
  return [String(pid), ...childrenOf(pid)].reduce((sum, one) => sum + kilobytes(one), 0) / 1024;
}

/** The processor time, in ms, that the sentence model's processes use during some work of their parent's. */
export async function modelTimeDuring(pid: number | undefined, work: () => Promise<unknown>): Promise<number> {
  if (process.platform !== "linux") return work().then(() => NaN);
  const ticksOf = (stat: number[]) => stat[11] + stat[12] || 0;
  const before = new Map(childrenOf(pid).map((child) => [child, ticksOf(statOf(child))]));
  await work();
  return TICK_MS * childrenOf(pid).reduce((sum, child) => sum + ticksOf(statOf(child)) - (before.get(child) ?? 0), 0);
}

export async function peakMemoryDuring(pid: number | undefined, work: () => Promise<unknown>): Promise<number> {
  let peak = 0;
  const sample = () => (peak = Math.max(peak, memoryOf(pid)));
  const timer = setInterval(sample, SAMPLE_MS);
  await work().finally(() => clearInterval(timer));
  return sample();
}

export interface RunSettings {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** Runs Node to its end, with the output thrown away. Gives the whole process's ms and its peak MB. */
export async function runNode(args: readonly string[], { cwd, env }: RunSettings = {}) {
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...cleanEnvironment(), ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const errors = text(child.stderr);
  let time = NaN;
  const memory = await peakMemoryDuring(child.pid, () =>
    once(child, "exit").then(() => (time = performance.now() - start)),
  );
  if (child.exitCode !== 0 && !(child.exitCode === 1 && args.includes("--fail-on")))
    throw new Error(`node ${args.join(" ")} failed. ${await errors}`);
  return { time, memory };
}

export function runTonewalk(args: string, settings?: RunSettings) {
  return runNode([CLI, ...args.split(" ")], settings);
}
