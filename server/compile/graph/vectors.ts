import type { Graph } from "../../walk/graph";

export const DIMENSIONS = 100;

/** Unit vectors of one even length, end to end. A word that has none has zeros. */
export type Vectors = Float32Array;

const ADAPTING_ROUNDS = 4;
const SHARE_KEPT = 0.3;

export function vectorAt(vectors: Vectors, row: number, dimensions = DIMENSIONS): Float32Array {
  return vectors.subarray(row * dimensions, (row + 1) * dimensions);
}

export function cosine(vectors: Vectors, first: number, second: number, dimensions = DIMENSIONS): number {
  const a = first * dimensions;
  const b = second * dimensions;
  let even = 0;
  let odd = 0;
  for (let i = 0; i < dimensions; i += 2) {
    even += vectors[a + i] * vectors[b + i];
    odd += vectors[a + i + 1] * vectors[b + i + 1];
  }
  return even + odd;
}

export function addScaled(sum: Float32Array, vectors: Vectors, row: number, scale: number): void {
  const { length } = sum;
  for (let i = 0, from = row * length; i < length; i++) sum[i] += scale * vectors[from + i];
}

export function normalise(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i] * vector[i];
  const length = Math.sqrt(squares) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

/**
 * Draws each node's vector towards its neighbours', and away from its antonyms'. In GloVe "good" lies beside "bad",
 * and "fine" has one vector for the penalty and the praise; afterwards neither is so. No label is used.
 */
export function adapt(original: Vectors, { offsets, targets, probabilities }: Graph): Vectors {
  let vectors = original;
  for (let round = 0; round < ADAPTING_ROUNDS; round++) {
    const next = new Float32Array(original.length);
    for (let node = 0; node < offsets.length - 1; node++) {
      const vector = vectorAt(next, node);
      addScaled(vector, original, node, SHARE_KEPT);
      for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
        const sign = targets[edge] & 1 ? -1 : 1;
        addScaled(vector, vectors, targets[edge] >>> 1, sign * (1 - SHARE_KEPT) * probabilities[edge]);
      }
      normalise(vector);
    }
    vectors = next;
  }
  return vectors;
}
