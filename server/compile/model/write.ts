import { join } from "node:path";
import { writeAtomically } from "../../host/write";
import { ENGLISH_FILE } from "../../lexicon/model/english";
import { unpackGraph } from "../../lexicon/model/packed-graph";
import { packSections } from "../../lexicon/model/sections";
import { buildLanguages } from "../foreign";
import { buildWordGraph } from "../graph";
import { englishSections } from "./english";

/** Compiles the source data to the model files. The same sources give the same bytes. */
export async function writeModel(folder: string): Promise<void> {
  const words = buildWordGraph();
  const english = englishSections(words);
  await writeAtomically(join(folder, ENGLISH_FILE), packSections(english));
  // The graph as it ships, its weights rounded, so that the stored times are those of a fresh solve.
  await buildLanguages({ ...words, graph: unpackGraph(english) }, folder);
}
