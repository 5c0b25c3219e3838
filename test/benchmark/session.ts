import { setTimeout as pause } from "node:timers/promises";
import { Client, type ClientOptions } from "../protocol/support/client";
import { KB } from "./inputs";

/** As the extension starts it. */
export const PAINTS: ClientOptions = { initializationOptions: { paints: true } };

export async function withClient<Result>(
  options: ClientOptions,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = await Client.start(options);
  try {
    return await use(client);
  } finally {
    await client.stop();
  }
}

/** Asks for a screenful, with the margins that the extension paints, until the sentence model's verdict is in it. */
export async function finalMarks(client: Client, uri: string, offset: number): Promise<void> {
  const [start, end] = [offset - 5 * KB, offset + 5 * KB].map((at) => client.document(uri).positionAt(at));
  while (!(await client.ask("tonewalk/paint", { uri, ranges: [{ start, end }] }))?.isFinal) await pause(2);
}

export async function allRead(client: Client, uri: string): Promise<void> {
  for (
    let reading;
    (reading = await client.reading(uri)).stage !== "final" && reading.stage !== "quick";
    await pause(100)
  )
    if (reading.stage === "failed") throw new Error(reading.fault);
}

/**
 * Types a number over five letters, at a share of the way through the text, so that each edit makes a sentence that the
 * model has not met. The edit is sent directly, so the client's own copy costs nothing.
 */
export function typist(client: Client, uri: string) {
  const document = client.document(uri);
  const text = document.getText();
  let version = document.version;
  return (share: number) => {
    const from = Math.floor(share * text.length);
    const offset = from + 1 + text.slice(from).search(/ [a-z]{5}/);
    const range = { start: document.positionAt(offset), end: document.positionAt(offset + 5) };
    const contentChanges = [{ range, text: String(10_000 + ++version) }];
    client.notify("textDocument/didChange", { textDocument: { uri, version }, contentChanges });
    return { offset, version, position: range.start };
  };
}
