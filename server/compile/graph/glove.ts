import { readTable } from "../sources/tables";
import { DIMENSIONS, normalise, vectorAt, type Vectors } from "./vectors";
import type { WordNet } from "./wordnet";

/** A coordinate is stored as one character, this many steps to the unit either side of `ZERO`. */
const STEPS_PER_UNIT = 40;
const ZERO = "O".charCodeAt(0);

export interface GloVe {
  /** By node. The nodes of one lemma have the same vector. */
  readonly vectors: Vectors;
  /** Each lemma's nearest lemmas, nearest first. */
  readonly neighbours: ReadonlyMap<string, readonly string[]>;
  /** By node: the lemma's place among all of GloVe's spellings, commonest first, or Infinity. */
  readonly ranks: Float32Array;
}

export function encodeVector(vector: Float32Array): string {
  return String.fromCharCode(...Array.from(vector, (value) => ZERO + Math.round(value * STEPS_PER_UNIT)));
}

export function readGloVe({ nodes, nodesOf }: WordNet): GloVe {
  const rows = readTable("glove/vectors.tsv.gz");
  const vectors = new Float32Array(nodes.length * DIMENSIONS);
  const ranks = new Float32Array(nodes.length).fill(Infinity);
  const neighbours = new Map<string, string[]>();
  for (const [lemma, rank, coordinates, nearest] of rows) {
    for (const node of nodesOf.get(lemma) ?? []) {
      const vector = vectorAt(vectors, node);
      for (let i = 0; i < DIMENSIONS; i++) vector[i] = coordinates.charCodeAt(i) - ZERO;
      normalise(vector);
      ranks[node] = Number(rank);
    }
    neighbours.set(
      lemma,
      nearest.split(" ").map((row) => rows[Number(row)][0]),
    );
  }
  return { vectors, neighbours, ranks };
}
