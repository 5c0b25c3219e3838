import { bundle } from "./bundle";
import { buildModel } from "./model";
import { writeNotices } from "./notices";

async function build(): Promise<void> {
  writeNotices("dist/NOTICES.md", await bundle());
  await buildModel("dist/model");
}

build().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
