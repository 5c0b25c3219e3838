import { FUNCTION_WORDS } from "../languages/en/function-words";
import { entriesOf } from "../languages/lists";

const SHORTHAND = `btw, fyi, imo, imho, tbh, ngl, afaik, iirc, idk, asap, aka, brb, ttyl, irl, atm, rn, etc, pls, plz, cuz, coz, thru
  gonna, wanna, gotta, lemme, gimme, outta, dunno, kinda, sorta, ppl, abt, tmrw, yep, yup, yeh, yah, nah, nope, hmm, umm, uh, zzz, hiya, hola, goodnight
  goodnite, nite`;

const squeezed = (word: string) => word.replaceAll("'", "").replace(/(.)\1+$/, "$1");
const TONELESS = new Set(entriesOf(`${SHORTHAND}, ${FUNCTION_WORDS}`).map(squeezed));

/** Shorthand, a yes or a greeting, or a word of grammar without its apostrophe: no company gives these a tone. */
export function isToneless(word: string): boolean {
  return TONELESS.has(squeezed(word));
}
