import type { Language } from "../../languages/registry";

/** The library's `accuracy` is no probability: a plain sentence often scores 0.1 to 0.2, and its runners-up less. */
const RELIABLE = 0.1;

/** What the detection library makes of some words. It knows 62 languages, by their runs of letters. */
export function askLibrary(words: readonly string[]): { language?: Language; isReliable: boolean } {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and few texts need it.
  const best = (require("tinyld") as typeof import("tinyld")).detectAll(words.join(" ")).at(0);
  return { language: best?.lang, isReliable: (best?.accuracy ?? 0) >= RELIABLE };
}
