/** A directed graph in compressed rows: the edges out of node `i` are `offsets[i]` up to `offsets[i + 1]`. */
export interface Graph {
  readonly offsets: Uint32Array;
  /** Twice the neighbour's number, plus one where the edge is negative and so flips the target. */
  readonly targets: Uint32Array;
  /** The paper's equation 1. Each non-empty row sums to 1. */
  readonly probabilities: Float32Array;
}

/**
 * The chance that a walk stops at each node: at `2i` when it seeks the positive seeds, at `2i + 1` the negative.
 * The paper's seeds all have strength 1.
 */
export type Seeds = Float32Array;

/** Laid out as `Seeds` are: h(i|S+) at `2i`, h(i|S−) at `2i + 1`. */
export type HittingTimes = Float32Array;
