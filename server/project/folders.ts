import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { isFolder } from "../host/folder";

export const PROJECT_FOLDER = ".tonewalk";
export const WORDS_FILE = "words.tsv";
export const LINKS_FILE = "links.tsv";

/** Where each `.tonewalk/` that could serve a file or folder would be, nearest first. */
export function possibleProjectFolders(near: string): string[] {
  const folders: string[] = [];
  for (let folder = isFolder(near) ? resolve(near) : dirname(resolve(near)); ; folder = dirname(folder)) {
    folders.push(join(folder, PROJECT_FOLDER));
    if (folder === dirname(folder)) return folders;
  }
}

/** The nearest `.tonewalk/` at or above a file or folder. */
export function findProjectFolder(near: string): string | undefined {
  return possibleProjectFolders(near).find(isFolder);
}

/** The folder whose words and links apply in every project. */
export function userFolder(): string {
  return process.env.TONEWALK_CONFIG || envPaths("tonewalk", { suffix: "" }).config;
}
