import { readTable } from "../sources/tables";
import { relate, weighLinks } from "./edges";
import { readGloVe } from "./glove";
import { readOpinions } from "./ratings";
import { placeSeeds } from "./seeds";
import { WEIGHTS } from "./weights";
import type { WordGraph, WordNode } from "./word-graph";
import { readWordNet } from "./wordnet";

/** Builds the English graph and its built-in seeds from resources/data, the same each time. */
export function buildWordGraph(): WordGraph {
  const wordnet = readWordNet();
  const commonWords = readTable("glove/words.tsv.gz").flat();
  const opinions = readOpinions(wordnet, commonWords);
  const nodes = [...wordnet.nodes, ...[...opinions.outside.keys()].map(nodeOutsideWordNet)];

  const relatedness = relate(wordnet, readGloVe(wordnet));
  const graph = weighLinks(relatedness, WEIGHTS, nodes.length);
  const { seeds, seedSources } = placeSeeds(opinions, wordnet, graph, relatedness.links);
  return { nodes, graph, seeds, seedSources, synsets: wordnet.synsets, exceptions: wordnet.exceptions, commonWords };
}

function nodeOutsideWordNet(lemma: string): WordNode {
  return { lemma, pos: null, frequency: 1, gloss: "", senses: [], isName: false };
}
