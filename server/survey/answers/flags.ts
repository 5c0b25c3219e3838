import { ABUSE } from "../../languages/en/answers";
import type { DecidedSentence } from "../../sentence/sentence";
import type { ActionFlag } from "../judged";

const LIKELY = 0.5;

/** The model finds harm of any kind, and the words tell whether a person is doing it. */
export function flagsIn(text: string, sentences: readonly DecidedSentence[]): ActionFlag[] {
  return sentences.flatMap(({ start, end, encoding, label }) => {
    if (!encoding) return [];
    const { danger, contact } = encoding.acts;
    const flags: ActionFlag[] = [];
    if (danger >= LIKELY && label !== "positive")
      flags.push({ kind: ABUSE.test(text.slice(start, end)) ? "abuse" : "danger", start, end });
    if (contact >= LIKELY) flags.push({ kind: "contact", start, end });
    return flags;
  });
}
