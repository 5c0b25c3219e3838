import { FUNCTION_WORDS } from "../languages/en/function-words";
import { entriesOf } from "../languages/lists";

const SHORTHAND = `btw, fyi, imo, imho, tbh, ngl, afaik, iirc, idk, asap, aka, brb, ttyl, irl, atm, rn, etc, pls, plz, cuz, coz, thru
  gonna, wanna, gotta, lemme, gimme, outta, dunno, kinda, sorta, ppl, abt, tmrw`;

const TONELESS = new Set([
  ...entriesOf(SHORTHAND),
  ...entriesOf(FUNCTION_WORDS).map((word) => word.replaceAll("'", "")),
]);

/** Shorthand, or a word of grammar without its apostrophe: no company gives these a tone. */
export function isToneless(word: string): boolean {
  return TONELESS.has(word);
}
