import type { Form, Inflection, PartOfSpeech } from "../forms";

/** In the order in which the model file numbers them. */
export const INFLECTIONS: readonly Inflection[] = [
  "base",
  "plural",
  "third",
  "past",
  "participle",
  "gerund",
  "comparative",
  "superlative",
];

const ENDINGS: Record<PartOfSpeech, readonly (readonly [Inflection, string])[]> = {
  n: [["plural", "s"]],
  v: [
    ["third", "s"],
    ["past", "ed"],
    ["gerund", "ing"],
  ],
  a: [
    ["comparative", "er"],
    ["superlative", "est"],
  ],
  r: [],
};

/** The forms that English spelling rules give a single word, whether or not anyone writes them. */
export function regularForms(lemma: string, pos: PartOfSpeech): Form[] {
  return ENDINGS[pos].map(([inflection, ending]) => ({ spelling: addEnding(lemma, ending), inflection }));
}

function addEnding(lemma: string, ending: string): string {
  if (ending !== "ing" && /[^aeiou]y$/.test(lemma))
    return `${lemma.slice(0, -1)}${ending === "s" ? "ie" : "i"}${ending}`;
  if (ending === "s") return /(?:[sxz]|[cs]h)$/.test(lemma) ? `${lemma}es` : `${lemma}s`;
  if (ending === "ing" && lemma.endsWith("ie")) return `${lemma.slice(0, -2)}ying`;
  if (ending === "ing" && /(?:[eoy]|^b)e$/.test(lemma)) return `${lemma}ing`;
  if (lemma.endsWith("e")) return lemma.slice(0, -1) + ending;
  // A last consonant doubles after the short vowel of a word of one syllable: "stopped".
  return /^(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]$/.test(lemma) ? lemma + lemma.slice(-1) + ending : lemma + ending;
}
