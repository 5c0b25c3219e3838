export type Vector = Float32Array | Int8Array;

/** Most of the time that themes take is spent here. Each argument is of one type, which keeps the loop fast. */
export function dot(first: Float32Array, second: Float32Array): number {
  let [even, odd] = [0, 0];
  for (let at = 1; at < first.length; at += 2) {
    even += first[at - 1] * second[at - 1];
    odd += first[at] * second[at];
  }
  return even + odd + (first.length % 2 === 1 ? first[first.length - 1] * second[first.length - 1] : 0);
}

export function addTo(sum: Float32Array, vector: Float32Array, weight = 1): Float32Array {
  for (let at = 0; at < vector.length; at++) sum[at] += weight * vector[at];
  return sum;
}

/** A copy of length 1, unless it is all zeros. */
export function unit(vector: Vector): Float32Array {
  const copy = new Float32Array(vector);
  const scale = 1 / (Math.sqrt(dot(copy, copy)) || 1);
  for (let at = 0; at < copy.length; at++) copy[at] *= scale;
  return copy;
}

/** The direction of their weighted sum. Undefined where there is none to add. */
export function blend(vectors: readonly (Vector | undefined)[], weights?: readonly number[]): Float32Array | undefined {
  let sum: Float32Array | undefined;
  for (const [place, vector] of vectors.entries()) {
    if (vector) addTo((sum ??= new Float32Array(vector.length)), unit(vector), weights?.[place]);
  }
  return sum && unit(sum);
}

export function placeOfHighest(values: ArrayLike<number>): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}

/** The direction of what is left of a vector when its part along `direction`, of length 1, is taken away. */
export function without(vector: Vector, direction: Float32Array | undefined): Float32Array {
  const scaled = unit(vector);
  return direction ? unit(addTo(scaled, direction, -dot(scaled, direction))) : scaled;
}
