import { CholeskyDecomposition, EigenvalueDecomposition, inverse, Matrix } from "ml-matrix";
import type { Links } from "./links";
import { addScaled, DIMENSIONS, normalise, vectorAt, type Vectors } from "./vectors";
import { type Relation, RELATIONS } from "./weights";

export const CONTRAST_DIMENSIONS = 12;

/** Added to the spread among like words, as a share of its mean, so that no narrow direction wins by chance. */
const RIDGE = 0.05;
const MAX_PAIRS = 40_000;

/**
 * Projects the vectors on the few directions in which antonyms differ most and like words least (Fisher's linear
 * discriminants). What is left is mostly a word's tone, with little of its topic. No label is used.
 */
export function contrastVectors(vectors: Vectors, links: Links): Vectors {
  const opposite = spread(vectors, links, ["antonym", "antonymOfSynonym"]);
  const alike = spread(vectors, links, ["similar", "derivationOfSynonym"]);
  alike.add(Matrix.eye(DIMENSIONS).mul((RIDGE * alike.trace()) / DIMENSIONS));
  const whiten = inverse(new CholeskyDecomposition(alike).lowerTriangularMatrix);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    whiten.mmul(opposite).mmul(whiten.transpose()),
    { assumeSymmetric: true },
  );
  // The eigenvalues come smallest first.
  const directions = whiten.transpose().mmul(eigenvectorMatrix).mulRowVector(realEigenvalues.map(Math.sqrt));
  const best = directions.subMatrix(0, DIMENSIONS - 1, DIMENSIONS - CONTRAST_DIMENSIONS, DIMENSIONS - 1);
  const projection = Float32Array.from(best.to1DArray());

  const count = vectors.length / DIMENSIONS;
  const projected = new Float32Array(count * CONTRAST_DIMENSIONS);
  for (let node = 0; node < count; node++) {
    const vector = vectorAt(projected, node, CONTRAST_DIMENSIONS);
    for (let i = 0; i < DIMENSIONS; i++) addScaled(vector, projection, i, vectors[node * DIMENSIONS + i]);
    normalise(vector);
  }
  return projected;
}

/** The covariance of the difference between the ends of an even sample of these links, main senses counting most. */
function spread(vectors: Vectors, links: Links, relations: readonly Relation[]): Matrix {
  const isWanted = RELATIONS.map((relation) => relations.includes(relation));
  const wanted: number[] = [];
  for (let link = 0; link < links.length; link++) if (isWanted[links.relation[link]]) wanted.push(link);

  const { fromShare, toShare, crowd } = links.features;
  const sums = new Float32Array(DIMENSIONS * DIMENSIONS);
  let total = 0;
  for (let place = 0; place < wanted.length; place += Math.ceil(wanted.length / MAX_PAIRS)) {
    const link = wanted[place];
    const weight = Math.exp((fromShare[link] + toShare[link] - crowd[link]) / 2);
    const difference = vectorAt(vectors, links.from[link]).slice();
    addScaled(difference, vectors, links.to[link], -1);
    for (let i = 0; i < DIMENSIONS; i++) addScaled(vectorAt(sums, i), difference, 0, weight * difference[i]);
    total += weight;
  }
  // Rounding leaves the two halves a little apart, and the decompositions need them equal.
  const matrix = Matrix.from1DArray(DIMENSIONS, DIMENSIONS, sums);
  return matrix.add(matrix.transpose()).div(2 * total);
}
