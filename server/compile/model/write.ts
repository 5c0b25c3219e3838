import { join } from "node:path";
import { writeAtomically } from "../../files/write";
import { ENGLISH_FILE } from "../../lexicon/model/english";
import { packSections } from "../../lexicon/model/sections";
import { buildWordGraph } from "../graph";
import { englishSections } from "./english";

/** Compiles the source data to the model files. The same sources give the same bytes. */
export async function writeModel(folder: string): Promise<void> {
  const words = buildWordGraph();
  await writeAtomically(join(folder, ENGLISH_FILE), packSections(englishSections(words)));
}
