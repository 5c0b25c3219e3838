import { bundle } from "./bundle";
import { saveBytecode } from "./bytecode";
import { buildModel } from "./model";
import { writeNotices } from "./notices";
import { writePhrases } from "./phrases";
import { copyRuntime } from "./runtime";
import { copySentenceModel } from "./sentence-model";

async function build(): Promise<void> {
  writeNotices("dist/NOTICES.md", await bundle());
  await buildModel("dist/model");
  await writePhrases();
  await copySentenceModel();
  await copyRuntime("dist");
  await saveBytecode();
}

build().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
