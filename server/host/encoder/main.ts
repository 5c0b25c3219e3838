// The program that runs the sentence model in a process of its own. Its argument is its settings, as JSON.
import type { Encoding } from "../../sentence/encoder";
import { openSession } from "./session";

export interface WorkerSettings {
  readonly folder: string;
  readonly hasVectors: boolean;
}

/** One for each list of sentences that it is sent, in order. */
export type WorkerReply = { readonly encodings: Encoding[] } | { readonly failure: string };

const { folder, hasVectors } = JSON.parse(process.argv[2]) as WorkerSettings;
const opened = openSession(folder, hasVectors);
let lastReply: Promise<unknown> = opened.catch(() => undefined);

async function replyTo(sentences: readonly string[]): Promise<WorkerReply> {
  try {
    const encode = await opened;
    const encodings: Encoding[] = [];
    for (const sentence of sentences) encodings.push(await encode(sentence));
    return { encodings };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

process.on("message", (sentences: string[]) => {
  lastReply = lastReply.then(async () => process.send?.(await replyTo(sentences), () => undefined));
});
process.on("disconnect", () => process.exit());
