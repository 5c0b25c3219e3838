import type { Language } from "../../languages/registry";

/** The library's score for a language that has clearly more of a text's runs of letters than chance gives. */
const RELIABLE = 0.1;

/** What the detection library makes of some words. It knows 62 languages, by their runs of letters. */
export function askLibrary(words: readonly string[]): { language?: Language; isReliable: boolean } {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and few texts need it.
  const best = (require("tinyld") as typeof import("tinyld")).detectAll(words.join(" ")).at(0);
  return { language: best?.lang, isReliable: (best?.accuracy ?? 0) >= RELIABLE };
}
