import { copyFiles } from "./copy";

const MODEL_FILES = ["model.onnx", "model.json", "head.json", "tokenizer.json"];

export function copySentenceModel(): Promise<void> {
  return copyFiles("resources/model", "dist/sentence-model", MODEL_FILES);
}
