/** The scanner skips it inside a word. */
const JOINER = "\u2060";
/** What becomes of "’" in the wrong encoding, once or twice over, and the accents that people type for it. */
const MANGLED =
  /(?<=[a-z])(?:Ã¢â‚¬â„¢|â€[™˜]|â\x80\x99|‚Äô|вЂ™|ï¿½|\ufffd{1,3}|[`´Õ\x92]|(?<=n)\?(?=t))(?=(?:t|s|m|d|re|ve|ll)(?![\p{L}`]))/giu;
const SIGN = /[`\x80-\xff\ufffdв]|n\?t/;

/** "wasnâ€™t" as "wasn't", of the same length, so that a mangled apostrophe never hides a negation. */
export function mendApostrophes(text: string): string {
  if (!SIGN.test(text)) return text;
  return text.replace(MANGLED, (mangled) => (mangled === "õ" ? mangled : asApostrophe(mangled)));
}

/** An apostrophe that takes the room of `text`. */
export function asApostrophe(text: string): string {
  return "'".padEnd(text.length, JOINER);
}
