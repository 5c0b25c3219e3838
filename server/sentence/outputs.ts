import { ACTS, type Act, type Encoding } from "./encoder";
import { RUDE_KINDS } from "./rude-kinds";
import { sigmoid } from "./head";
import type { Piece } from "./pieces";

/** What the ONNX graph gives for a piece. server/training/network.py sets the order of the logits. */
export interface PieceOutput {
  readonly piece: Piece;
  readonly sentence: Float32Array;
  /** Two logits a token: toned, and barb. */
  readonly tokens: Float32Array;
  readonly vector: Float32Array;
}

const WEIGHT = 3;
const RUDENESS = 4;
const FIRST_KIND = 5;
const FIRST_ACT = FIRST_KIND + RUDE_KINDS.length;
/** The model hardly knows a word that takes this many tokens, such as "cantankerous", so it leaves that to the walk. */
const TOKENS_OF_A_RARE_WORD = 3;
/** These describe a whole sentence, so they hold only if they hold for each piece. */
const ACTS_OF_THE_WHOLE: readonly Act[] = ["nonAnswer", "general"];

export function encodingOf(outputs: readonly PieceOutput[]): Encoding {
  const weights = outputs.map(({ sentence }) => Math.exp(sentence[WEIGHT]));
  const weight = weights.reduce((sum, one) => sum + one);
  const mean = (place: number) =>
    outputs.reduce((sum, { sentence }, i) => sum + weights[i] * sentence[place], 0) / weight;
  const rudest = outputs.reduce((a, b) => (b.sentence[RUDENESS] > a.sentence[RUDENESS] ? b : a)).sentence;
  const kinds = rudest.subarray(FIRST_KIND, FIRST_ACT);
  const chanceOf = (act: Act, place: number) => {
    const choose = ACTS_OF_THE_WHOLE.includes(act) ? Math.min : Math.max;
    return sigmoid(outputs.map(({ sentence }) => sentence[FIRST_ACT + place]).reduce((a, b) => choose(a, b)));
  };
  return {
    tone: [mean(0), mean(1), mean(2)],
    weight,
    rudeness: sigmoid(rudest[RUDENESS]),
    rudeKind: RUDE_KINDS[kinds.indexOf(Math.max(...kinds))],
    acts: Object.fromEntries(ACTS.map((act, place) => [act, chanceOf(act, place)])) as Encoding["acts"],
    vector: unitSum(outputs.map(({ vector }) => vector)),
    words: outputs.flatMap(({ piece, tokens }) =>
      piece.words.map(({ start, end, token, tokens: count }) => ({
        start,
        end,
        toned: count >= TOKENS_OF_A_RARE_WORD ? 1 : sigmoid(tokens[2 * token]),
        barb: sigmoid(tokens[2 * token + 1]),
      })),
    ),
  };
}

function unitSum(vectors: readonly Float32Array[]): Float32Array {
  const sum = vectors.reduce((total, vector) => total.map((value, i) => value + vector[i]));
  const length = Math.sqrt(sum.reduce((squares, value) => squares + value * value, 0));
  return sum.map((value) => value / length);
}
