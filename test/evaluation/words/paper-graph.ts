import type { WordNet } from "../../../server/compile/graph/wordnet";
import { buildGraph } from "../../../server/walk/edges";
import type { Graph } from "../../../server/walk/graph";

/** WordNet's pointers for hypernyms, in both directions, and for "similar to". */
const PAPERS_POINTERS = new Set(["@", "~", "&"]);

/** The paper's graph: symmetric and unsigned, and an edge's weight is the number of relations between its words. */
export function paperGraph({ nodes, synsets }: WordNet): Graph {
  return buildGraph(nodes.length, (add) => {
    for (const { members, pointers } of synsets) {
      const related = pointers.filter(({ symbol }) => PAPERS_POINTERS.has(symbol));
      for (const to of [...members, ...related.flatMap(({ synset }) => synsets[synset].members)]) {
        for (const from of members) add(from.node, to.node, 1);
      }
    }
  });
}
