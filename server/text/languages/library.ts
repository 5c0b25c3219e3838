/** What the detection library makes of a text. Its language is empty where it has no idea. */
export interface Guess {
  readonly language: string;
  getScores(): Partial<Record<string, number>>;
  isReliable(): boolean;
}

/** The library takes a tenth of a second and tens of megabytes to load, so cheaper tests come first. */
export function askLibrary(words: readonly string[]): Guess {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is loaded on demand, and synchronously.
  return (require("eld/extrasmall") as { eld: { detect(text: string): Guess } }).eld.detect(words.join(" "));
}
