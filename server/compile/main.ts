import { bundle } from "./bundle";
import { buildModel } from "./model";
import { writeNotices } from "./notices";
import { writePhrases } from "./phrases";

async function build(): Promise<void> {
  writeNotices("dist/NOTICES.md", await bundle());
  await buildModel("dist/model");
  await writePhrases();
}

build().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
