import { dirname, join, resolve, sep } from "node:path";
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

/**
 * Where to look from for the project of a command's input. Git keeps the commit message of a worktree or a submodule
 * outside that checkout, but runs its hooks inside it.
 */
export function placeOfInput(file: string | undefined): string {
  return file === undefined || resolve(file).split(sep).includes(".git") ? process.cwd() : file;
}

/** The folder whose words and links apply in every project. */
export function userFolder(): string {
  return process.env.TONEWALK_CONFIG || envPaths("tonewalk", { suffix: "" }).config;
}
