import { existsSync } from "node:fs";
import { join } from "node:path";
import { maskPlain } from "../formats/mask";
import { readTextFile } from "../host/read";
import { updateFile } from "../host/write";
import { findProjectFolder, userFolder } from "./folders";

/** A line for each sentence that is not to be called rude. */
const EXCUSES_FILE = "fine.txt";
const HEADING = "# Sentences that Tonewalk does not call rude here, one a line. Delete a line to undo it.\n";

/** On one line, with "…" where code or an address was masked. */
function lineOf(sentence: string): string {
  return sentence
    .replaceAll("\u2060", "")
    .replace(/\uFFFC+/g, "…")
    .replace(/\s+/g, " ")
    .trim();
}

/** A sentence stays excused through changes of case, wrapping, emphasis, punctuation, code and addresses. */
function keyOf(sentence: string): string {
  const folded = lineOf(maskPlain(sentence)).normalize("NFKC").toLowerCase();
  return (folded.replace(/['’ʼ]/g, "").match(/[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}/gu) ?? []).join(" ");
}

/** The sentences that a user has said are fine. */
export interface Excuses {
  readonly keys: ReadonlySet<string>;
  readonly isExcused: (sentence: string) => boolean;
}

/** The user's own, and that of the project of a file or folder, whether or not they exist. */
export function excuseFiles(near: string | undefined): string[] {
  const project = near === undefined ? undefined : findProjectFolder(near);
  return [userFolder(), project ?? []].flat().map((folder) => join(folder, EXCUSES_FILE));
}

/** A file that cannot be read throws, unless there is an `onFault` to tell. */
export function readExcuses(files: readonly string[], onFault?: (error: unknown) => void): Excuses {
  const keys = new Set<string>();
  for (const file of files.filter((one) => existsSync(one))) {
    try {
      for (const key of keysIn(readTextFile(file))) keys.add(key);
    } catch (error) {
      if (!onFault) throw error;
      onFault(error);
    }
  }
  return { keys, isExcused: (sentence) => keys.size > 0 && keys.has(keyOf(sentence)) };
}

function keysIn(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .filter((line) => !/^\s*#(?:\s|$)/.test(line))
    .map(keyOf)
    .filter((key) => key !== "");
}

export async function addExcuse(folder: string, sentence: string): Promise<void> {
  await updateFile(join(folder, EXCUSES_FILE), (text) => {
    if (keysIn(text).includes(keyOf(sentence))) return text;
    const lineEnd = /\r\n?/.exec(text)?.[0] ?? "\n";
    const before = text === "" ? HEADING : /[\r\n]$/.test(text) ? text : text + lineEnd;
    return before + lineOf(sentence).replace(/^(?:# )+/, "") + lineEnd;
  });
}
