import { ABUSE, CONTACT, DANGER, DESPAIR, NO_CONTACT, RISK, THE_WRITER } from "../../languages/en/answers";
import type { DecidedSentence } from "../../sentence/sentence";
import type { ActionFlag } from "../judged";

/** The model is believed with no word to back it. */
const SURE = 0.8;
/** To miss one costs more than to list one too many, so with a fitting word it need not be likelier than not. */
const WORTH_A_LOOK = 0.35;
/** Where the words point the same way, the model need only not rule it out. */
const POSSIBLE = 0.03;

/** The model finds harm of any kind, and the words tell whether a person is doing it. */
function harmIn(words: string, chance: number, isPraise: boolean): ActionFlag["kind"] | undefined {
  if (DESPAIR.test(words)) return "danger";
  if (isPraise) return undefined;
  if (chance >= POSSIBLE && ABUSE.test(words)) return "abuse";
  return chance >= SURE || (chance >= WORTH_A_LOOK && RISK.test(words)) || DANGER.test(words) ? "danger" : undefined;
}

function asksForContact(words: string, chance: number): boolean {
  if (CONTACT.test(words.replace(NO_CONTACT, ""))) return true;
  return !NO_CONTACT.test(words) && (chance >= SURE || (chance >= WORTH_A_LOOK && THE_WRITER.test(words)));
}

export function flagsIn(text: string, sentences: readonly DecidedSentence[]): ActionFlag[] {
  return sentences.flatMap(({ start, end, encoding, label }) => {
    if (!encoding) return [];
    const words = text.slice(start, end);
    const harm = harmIn(words, encoding.acts.danger, label === "positive");
    const flags: ActionFlag[] = harm ? [{ kind: harm, start, end }] : [];
    return asksForContact(words, encoding.acts.contact) ? [...flags, { kind: "contact", start, end }] : flags;
  });
}
