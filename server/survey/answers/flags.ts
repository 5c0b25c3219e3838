import { ABUSE, CONTACT, DANGER } from "../../languages/en/answers";
import type { DecidedSentence } from "../../sentence/sentence";
import type { ActionFlag } from "../judged";

/** To miss one costs more than to list one too many, so it need not be likelier than not. */
const WORTH_A_LOOK = 0.35;
/** Where the words point the same way, the model need only not rule it out. */
const POSSIBLE = 0.03;

/** The model finds harm of any kind, and the words tell whether a person is doing it. */
export function flagsIn(text: string, sentences: readonly DecidedSentence[]): ActionFlag[] {
  return sentences.flatMap(({ start, end, encoding, label }) => {
    if (!encoding) return [];
    const words = text.slice(start, end);
    const { danger, contact } = encoding.acts;
    const isAbuse = danger >= POSSIBLE && ABUSE.test(words);
    const isHarm = label !== "positive" && (danger >= WORTH_A_LOOK || isAbuse || DANGER.test(words));
    const flags: ActionFlag[] = isHarm ? [{ kind: isAbuse ? "abuse" : "danger", start, end }] : [];
    return contact >= WORTH_A_LOOK || CONTACT.test(words) ? [...flags, { kind: "contact", start, end }] : flags;
  });
}
