import { createHash } from "node:crypto";
import type { Encoding } from "../../sentence/encoder";
import { encodingOf, type PieceOutput } from "../../sentence/outputs";
import { PieceCutter, type Piece, type TokenizerFile } from "../../sentence/pieces";
import { damaged, readManifest, readModelFile } from "./folder";
import { loadRuntime } from "./runtime";

/** Loads a model into this thread. A piece is run alone: in a batch, its 8-bit scale would depend on its neighbours. */
export async function openSession(folder: string): Promise<(sentence: string) => Promise<Encoding>> {
  const { sha256 } = readManifest(folder);
  const isWhole = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex") === sha256;
  const weights = readModelFile(folder, "model.onnx", (bytes) => (isWhole(bytes) ? bytes : undefined));
  const cutter = readModelFile(
    folder,
    "tokenizer.json",
    (bytes) => new PieceCutter(JSON.parse(bytes.toString()) as TokenizerFile),
  );
  const { InferenceSession, Tensor } = await loadRuntime();
  const options = { intraOpNumThreads: 1, graphOptimizationLevel: "disabled", logSeverityLevel: 4 } as const;
  const session = await InferenceSession.create(weights, options).catch(() => {
    throw damaged(folder, "ONNX Runtime cannot load model.onnx");
  });

  async function run(piece: Piece): Promise<PieceOutput> {
    const outputs = await session.run({ ids: new Tensor("int32", piece.ids, [1, piece.ids.length]) });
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
