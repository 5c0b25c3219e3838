import type { eld } from "eld/extrasmall";
import type { Language } from "../../languages/registry";

/** What the detection library makes of some words. It knows 60 languages, by their runs of letters. */
export function askLibrary(words: readonly string[]): { language?: Language; isReliable: boolean } {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and few texts need it.
  const guess = (require("eld/extrasmall") as { eld: typeof eld }).eld.detect(words.join(" "));
  return { language: guess.language || undefined, isReliable: guess.isReliable() };
}
