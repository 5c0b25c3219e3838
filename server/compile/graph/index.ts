import { buildGraph } from "../../walk/edges";
import { readTable } from "../sources/tables";
import { inflectedNodes } from "./lemmas";
import type { WordGraph, WordNode } from "./word-graph";
import { readWordNet } from "./wordnet";

const WEIGHTS: Record<string, number> = { "&": 1, "^": 1, "@": 0.3, "~": 0.3, "+": 2, "\\": 3, "!": -3 };
const LEXICONS = [
  ["vader", "VADER", 4],
  ["afinn", "AFINN", 4],
  ["hu-liu", "Hu and Liu", 2.5],
  ["emoji-emotion", "emoji-emotion", 2],
] as const;

export function buildWordGraph(): WordGraph {
  const wordnet = readWordNet();
  const { synsets, nodesOf, exceptions } = wordnet;
  const nodes: WordNode[] = [...wordnet.nodes];

  const ratings = new Map<string, Map<string, number>>();
  for (const [folder, name, scale] of LEXICONS) {
    for (const [spelling, rating] of readTable(`${folder}/ratings.tsv`)) {
      const word = spelling.toLowerCase();
      ratings.set(word, (ratings.get(word) ?? new Map<string, number>()).set(name, Number(rating) / scale));
    }
  }
  const strengths = new Map<number, number>();
  const seedSources = new Map<number, string[]>();
  for (const [lemma, rated] of ratings) {
    const sum = [...rated.values()].reduce((a, b) => a + b);
    if (sum === 0 || (!nodesOf.has(lemma) && inflectedNodes(wordnet, lemma).length > 0)) continue;
    const listed = nodesOf.get(lemma) ?? [
      nodes.push({ lemma, pos: null, frequency: 1, gloss: "", senses: [], isName: false }) - 1,
    ];
    for (const node of listed) {
      strengths.set(node, Math.sign(sum) * Math.min(0.95, 0.6 * sum * sum));
      seedSources.set(node, [...rated.keys()]);
    }
  }
  const seeds = new Float32Array(2 * nodes.length);
  for (const [node, strength] of strengths) seeds[2 * node + (strength < 0 ? 1 : 0)] = Math.abs(strength);

  const graph = buildGraph(
    nodes.length,
    (add) => {
      for (const { members, pointers } of synsets) {
        for (const a of members) for (const b of members) add(a.node, b.node, (a.rank * b.rank) ** -0.7);
        for (const { symbol, synset, from, to } of pointers) {
          if (!(symbol in WEIGHTS)) continue;
          const others = synsets[synset].members;
          for (const a of from < 0 ? members : [members[from]]) {
            for (const b of to < 0 ? others : [others[to]]) {
              add(a.node, b.node, WEIGHTS[symbol] * (a.rank * b.rank) ** -0.7);
              if (symbol === "\\") add(b.node, a.node, WEIGHTS[symbol] * (a.rank * b.rank) ** -0.7);
            }
          }
        }
      }
      for (const siblings of nodesOf.values()) for (const a of siblings) for (const b of siblings) add(a, b, 1);
    },
    { degreeLimit: () => 40 },
  );
  return { nodes, graph, seeds, seedSources, synsets, exceptions, commonWords: readTable("glove/words.tsv.gz").flat() };
}
