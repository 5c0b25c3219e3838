import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Table } from "../formats/table/table";
import { readTextFile } from "../host/read";
import { openTable } from "../host/tables";
import { updateFile } from "../host/write";
import type { SurveyProject } from "../survey/storage";
import { EMPTY_STORE, formatStore, parseStore, type Store } from "../survey/store";

const STORE_FILE = "surveys.json";
const CODEBOOK_FILE = "codebook.tsv";

function storePath(projectFolder: string): string {
  return join(projectFolder, STORE_FILE);
}

export function readStore(projectFolder: string | undefined): Store {
  const file = projectFolder && storePath(projectFolder);
  return file && existsSync(file) ? parseStore(readTextFile(file), file) : EMPTY_STORE;
}

/** Applies `change` to the file as it now is, so that two windows lose none of each other's work. */
export async function updateStore(projectFolder: string, change: (store: Store) => Store): Promise<void> {
  const file = storePath(projectFolder);
  await updateFile(file, (text) => formatStore(change(parseStore(text, file))));
}

function pathOf({ file }: Table): string {
  return resolve(file);
}

/** `folder` is a `.tonewalk/`, which need not exist yet. */
export function projectIn(folder: string): SurveyProject {
  const [root, codebook] = [dirname(resolve(folder)), join(folder, CODEBOOK_FILE)];
  const nameOf = (path: string) => {
    const name = relative(root, path);
    const isInside = !isAbsolute(name) && name.split(sep)[0] !== ".." && existsSync(path);
    return isInside ? name.replaceAll(sep, "/") : undefined;
  };
  return {
    id: root,
    readStore: () => readStore(folder),
    changeStore: (change) => updateStore(folder, change),
    readCodebook: () => (existsSync(codebook) ? { name: codebook, text: readTextFile(codebook) } : undefined),
    async changeCodebook(change) {
      const existed = existsSync(codebook);
      let changed: string | undefined;
      await updateFile(codebook, (text) => (changed = change(existed ? text : undefined)) ?? "");
      if (changed === undefined) await rm(codebook, { force: true });
    },
    pathOf,
    nameOf: (table) => nameOf(pathOf(table)),
    async openExport(name) {
      const path = resolve(root, name);
      return nameOf(path) === undefined ? undefined : openTable(path);
    },
  };
}

/** For a survey with no project: its edits last as long as this object. */
export function projectInMemory(): SurveyProject {
  let store = EMPTY_STORE;
  let codebook: string | undefined;
  return {
    id: "",
    readStore: () => store,
    changeStore: (change) => Promise.resolve(void (store = change(store))),
    readCodebook: () => (codebook === undefined ? undefined : { name: CODEBOOK_FILE, text: codebook }),
    changeCodebook: (change) => Promise.resolve(void (codebook = change(codebook))),
    pathOf,
    nameOf: () => undefined,
    openExport: () => Promise.resolve(undefined),
  };
}
