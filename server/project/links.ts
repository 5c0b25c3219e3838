import { existsSync } from "node:fs";
import { InputError } from "../common/input-error";
import type { MinedWord } from "../corpus/mine";
import { readTextFile } from "../host/read";
import { statOfTarget, updateFile, writeAtomically } from "../host/write";
import { parseLinkFile, withLinks } from "../lexicon/overlay/link-file";
import { parseWordFile } from "../lexicon/overlay/word-file";

const EXAMINED_LENGTH = 10_000;

/** Whether a file is there, and holds something other than links, such as one of the texts. */
function holdsOtherThanLinks(file: string): boolean {
  const stats = statOfTarget(file);
  if (!stats) return false;
  if (!stats.isFile()) throw new InputError("is not a file; choose another name", { file });
  const head = readTextFile(file, { lossy: true }).slice(0, EXAMINED_LENGTH);
  const { links, problems } = parseLinkFile(head);
  return problems.length + 2 * parseWordFile(head).entries.length > links.length;
}

/** Refuses a file that links would spoil. Call it before long work, too. */
export function checkLinksFile(file: string, force = false): void {
  if (holdsOtherThanLinks(file) && !force)
    throw new InputError("is not a links file; choose another name, or replace it with --force", { file });
}

/** The words from which a links file has links. */
export function wordsLinkedIn(file: string): Set<string> {
  const text = existsSync(file) ? readTextFile(file, { lossy: true }) : "";
  return new Set(parseLinkFile(text).links.map(({ from }) => from.word));
}

export interface LinkSaving {
  /** Words whose links are to go. */
  readonly forgotten?: readonly string[];
  /** Replaces a file that is no links file. */
  readonly force?: boolean;
}

/** Adds the words' links to a links file, in place of any that it had for them. */
export async function saveLinks(file: string, words: readonly MinedWord[], saving: LinkSaving = {}): Promise<void> {
  const links = words.flatMap((word) => word.links);
  if (saving.force && holdsOtherThanLinks(file)) await writeAtomically(file, withLinks("", links));
  else await updateFile(file, (text) => withLinks(text, links, saving.forgotten));
}
