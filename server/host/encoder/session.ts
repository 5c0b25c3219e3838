import type { Encoding } from "../../sentence/encoder";
import { encodingOf, type PieceOutput } from "../../sentence/outputs";
import { PieceCutter, type Piece, type TokenizerFile } from "../../sentence/pieces";
import { checkedWeights, damaged, readModelFile } from "./folder";
import { loadRuntime } from "./runtime";

/** Loads a model into this thread. A piece is run alone: in a batch, its 8-bit scale would depend on its neighbours. */
export async function openSession(folder: string, hasVectors = true): Promise<(sentence: string) => Promise<Encoding>> {
  const weights = await checkedWeights(folder);
  const cutter = readModelFile(folder, "tokenizer.json", (text) => new PieceCutter(JSON.parse(text) as TokenizerFile));
  const { InferenceSession, Tensor } = await loadRuntime();
  const options = { intraOpNumThreads: 1, graphOptimizationLevel: "disabled", logSeverityLevel: 4 } as const;
  const session = await InferenceSession.create(weights, options).catch(() => {
    throw damaged(folder, "ONNX Runtime cannot load model.onnx");
  });

  const withVector = new Tensor("bool", [hasVectors], []);

  async function run(piece: Piece): Promise<PieceOutput> {
    const outputs = await session.run({ ids: new Tensor("int32", piece.ids, [1, piece.ids.length]), withVector });
    const [sentence, tokens, vector] = ["sentence", "tokens", "vector"].map(
      (name) => outputs[name].data as Float32Array,
    );
    return { piece, sentence, tokens, vector };
  }

  return async (sentence) => {
    const outputs: PieceOutput[] = [];
    for (const piece of cutter.piecesOf(sentence)) outputs.push(await run(piece));
    return encodingOf(outputs);
  };
}
