import type { PartOfSpeech } from "../../lexicon/forms";
import type { WordNet } from "./wordnet";

const ENDINGS: Record<PartOfSpeech, string[]> = {
  n: ["s>", "ses>s", "xes>x", "zes>z", "ches>ch", "shes>sh", "men>man", "ies>y"],
  v: ["s>", "ies>y", "es>e", "es>", "ed>e", "ed>", "ing>e", "ing>"],
  a: ["er>e", "est>e", "er>", "est>"],
  r: [],
};

/** The nodes of which this spelling is an inflected form. */
export function inflectedNodes({ nodes, nodesOf, exceptions }: WordNet, spelling: string): number[] {
  return (["n", "v", "a", "r"] as const).flatMap((pos) => {
    const regular = ENDINGS[pos].flatMap((rule) => {
      const [ending, replacement] = rule.split(">");
      return spelling.endsWith(ending) ? [spelling.slice(0, -ending.length) + replacement] : [];
    });
    const lemmas = exceptions[pos].get(spelling) ?? regular.filter((lemma) => lemma.length > 2);
    const found = lemmas.flatMap((lemma) => (lemma === spelling ? [] : (nodesOf.get(lemma) ?? [])));
    return found.filter((node) => nodes[node].pos === pos && !nodes[node].isName).slice(0, 1);
  });
}
