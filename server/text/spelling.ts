/** The spelling by which the lexicon and the grammar know a word. */
export function spellingOf(written: string): string {
  const lower = written.toLowerCase();
  if (!/[^ -_a-~]/.test(lower)) return lower;
  return lower
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[‐‑]/g, "-")
    .replace(/[\u00ad\u200c-\u200f\u2060]/g, "")
    .normalize("NFKC");
}
