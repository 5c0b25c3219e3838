import { existsSync, fstatSync, openSync, readSync } from "node:fs";
import { type ModelBytes, modelFault } from "../lexicon/model/sections";
import { WordModel } from "../lexicon/model/word-model";
import { programPath } from "./program";

/** The file stays open, so that sections read later match the earlier ones even after an update. */
export function openModelFile(path: string): ModelBytes {
  if (!existsSync(path)) throw modelFault(path, "missing");
  const descriptor = openSync(path, "r");
  const { size } = fstatSync(descriptor);
  return { path, size, read: (into, position) => readSync(descriptor, into, 0, into.length, position) };
}

/** The word model that ships. It reads nothing until it is used. */
export const builtWordModel = new WordModel((name) => openModelFile(programPath("model", name)));
