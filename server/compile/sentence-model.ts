import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";

const MODEL_FILES = ["model.onnx", "model.json", "head.json", "tokenizer.json"];
const WASM_FILES = ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];

function copy(from: string, to: string, names: readonly string[]): void {
  mkdirSync(to, { recursive: true });
  for (const name of names) copyFileSync(join(from, name), join(to, name));
}

/** Puts the sentence model in dist/, with the runtime's binaries where its bundled loader looks for them. */
export function copySentenceModel(): void {
  copy("resources/model", "dist/sentence-model", MODEL_FILES);
  const native = join("bin/napi-v6", process.platform, process.arch);
  const from = join("node_modules/onnxruntime-node", native);
  copy(from, join("dist", native), readdirSync(from));
  copy("node_modules/onnxruntime-web/dist", "dist/bin/wasm", WASM_FILES);
}
