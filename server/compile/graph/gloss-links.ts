import { inflectedNodes } from "./lemmas";
import { type End, type Links, wholeWord } from "./links";
import type { WordNet } from "./wordnet";

const wordsIn = (text: string) => new Set(text.split(/\s+/));

/** After one of these, a definition says what the word is not. */
const NEGATORS = wordsIn(`not no non without lacking lack lacks never nor neither nothing hardly absence devoid free
  freedom cannot fail fails failing failure unable inability deficient deficiency deprive deprived`);
const NEGATION_ENDS = wordsIn("but that which who when because while so");

/** Function words, many of which WordNet has as something else, and the stock words of definitions. */
const EMPTY_WORDS = wordsIn(`a an the of or and to in on at by for with from as is are was were be been being that
  which who whom whose it its this these those has have had having his her he she they their them you your i we our us
  me my one someone something especially usually often used into such some any so than very can will would do does did
  s t e g etc`);

/** A word in many more definitions than this, such as "person", tells little about each. */
const USUAL_DEFINITIONS = 30;

interface Mention {
  readonly node: number;
  readonly opposite: boolean;
}

/** Joins each word to the words that define it, and each phrase to its own words. */
export function linkGlosses(links: Links, wordnet: WordNet, senses: readonly End[][]): void {
  const read = mentionReader(wordnet);
  const definitions = wordnet.synsets.map(({ definition }) =>
    definition
      .replace(/\([^)]*\)/g, " ")
      .split(";")
      .map(read),
  );
  const uses = new Uint32Array(wordnet.nodes.length);
  for (const { node } of definitions.flat(2)) uses[node]++;

  definitions.forEach((clauses, synset) => {
    const length = clauses.flat().length;
    for (const clause of clauses) {
      clause.forEach(({ node, opposite }, index) => {
        const place = index + 1;
        const word = { node, share: (1 + uses[node] / USUAL_DEFINITIONS) ** -0.5 };
        for (const sense of senses[synset]) {
          links.add(opposite ? "negatedGloss" : "gloss", sense, word, { opposite, crowd: length, place });
          links.add("glossBack", word, sense, { opposite, crowd: length * senses[synset].length, place });
        }
      });
    }
  });

  wordnet.nodes.forEach(({ lemma }, phrase) => {
    const parts = /[ -]/.test(lemma) ? read(lemma.replaceAll("-", " ")) : [];
    for (const { node, opposite } of parts) {
      links.add("partOfPhrase", wholeWord(phrase), wholeWord(node), { opposite, crowd: parts.length });
    }
  });
}

/** Reads a clause, taking each word in its commonest reading. */
function mentionReader(wordnet: WordNet): (clause: string) => Mention[] {
  const { nodes, nodesOf } = wordnet;
  const commonest = new Map<string, number | undefined>();
  const nodeOf = (word: string) => {
    if (!commonest.has(word)) {
      const readings = [...(nodesOf.get(word) ?? []), ...inflectedNodes(wordnet, word)];
      const ordinary = readings.filter((node) => !nodes[node].isName);
      commonest.set(word, ordinary.sort((a, b) => nodes[b].frequency - nodes[a].frequency).at(0));
    }
    return commonest.get(word);
  };

  return (clause) => {
    const mentions: Mention[] = [];
    let opposite = false;
    for (const word of clause.toLowerCase().match(/[a-z]+(?:-[a-z]+)*/g) ?? []) {
      opposite = NEGATORS.has(word) || (opposite && !NEGATION_ENDS.has(word));
      const node = NEGATORS.has(word) || EMPTY_WORDS.has(word) ? undefined : nodeOf(word);
      if (node !== undefined) mentions.push({ node, opposite });
    }
    return mentions;
  };
}
