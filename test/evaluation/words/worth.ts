import { relate, weighLinks } from "../../../server/compile/graph/edges";
import { readGloVe } from "../../../server/compile/graph/glove";
import {
  FIRST_WEIGHTS,
  type Relation,
  WEIGHTS,
  type EdgeWeights,
  WITHOUT_VECTORS,
} from "../../../server/compile/graph/weights";
import type { WordNet } from "../../../server/compile/graph/wordnet";
import { packGraph, unpackGraph } from "../../../server/lexicon/model/packed-graph";
import { percent, printTable } from "../../support/report";
import type { Inquirer } from "./inquirer";
import { HEADLINES, headlines, trial } from "./measures";
import { exact } from "./walks";

const KINDS: Record<string, Relation[]> = {
  "Synonyms and similar-to": ["synonym", "similar"],
  "Hypernyms and hyponyms": ["hypernym", "hyponym"],
  Antonyms: ["antonym", "antonymOfSynonym"],
  Derivations: ["derivation", "derivationOfSynonym"],
  "Lemmas, affixes and phrases": ["sameLemma", "negatingAffix", "suffix", "partOfPhrase"],
  Glosses: ["gloss", "negatedGloss", "glossBack"],
  "Shared translations": ["translation"],
  "GloVe neighbours": ["neighbour", "neighbourOfOtherPos"],
};

/** Adds the kinds of edge one at a time, then takes each away from the whole. Nothing is fitted again. */
export function reportWorth(wordnet: WordNet, { pairs, fourteen }: Inquirer, nodeCount: number): void {
  const relatedness = relate(wordnet, readGloVe(wordnet));
  const row = (name: string, weights: EdgeWeights, lingering?: Float32Array) => {
    const graph = unpackGraph(packGraph(weighLinks({ ...relatedness, lingering }, weights, nodeCount)));
    return [name, ...headlines(trial(exact(graph, { offset: true }), pairs, fourteen)).map(percent)];
  };
  const without = (relations: Relation[]) => Object.fromEntries(relations.map((relation) => [relation, -Infinity]));
  const kinds = Object.entries(KINDS);

  printTable("Each kind of edge, added in turn", [
    ["", ...HEADLINES],
    ...kinds.map(([name], last) => {
      const later = kinds.slice(last + 1).flatMap(([, relations]) => relations);
      return row(last === 0 ? name : `+ ${name}`, { ...WEIGHTS, ...without(later), ...WITHOUT_VECTORS });
    }),
    row("+ Weighing by vectors", WEIGHTS),
    row("+ Lingering", WEIGHTS, relatedness.lingering),
  ]);
  printTable("The shipped graph without each", [
    ["Without", ...HEADLINES],
    ...kinds.map(([name, relations]) => row(name, { ...WEIGHTS, ...without(relations) }, relatedness.lingering)),
    row("Fitting", FIRST_WEIGHTS, relatedness.lingering),
  ]);
}
