import { homedir } from "node:os";
import nativePaths, { type PlatformPath } from "node:path";
import { URI, Utils } from "vscode-uri";
import { findProjectFolder, PROJECT_FOLDER, userFolder } from "../../project/folders";

/** The file on this machine that a URI stands for: itself, a cell's notebook, or the repository of a commit box. */
export function pathOf(address: string): string | undefined {
  try {
    const uri = URI.parse(address, true);
    if (uri.scheme === "file") return uri.fsPath;
    if (uri.scheme === "vscode-notebook-cell" || uri.scheme === "git")
      return uri.path.startsWith("/") ? URI.file(uri.path).fsPath : undefined;
    const repository = new URLSearchParams(uri.query).get("rootUri");
    return repository === null ? undefined : pathOf(String(Utils.joinPath(URI.parse(repository), "COMMIT_EDITMSG")));
  } catch {
    return undefined;
  }
}

/** As VS Code spells it. */
export function uriOfPath(path: string): string {
  return URI.file(path).toString();
}

/** On Windows, case does not matter: a URI has "c:" where the system has "C:". */
export function isWithin(folder: string, path: string, paths: PlatformPath = nativePaths): boolean {
  const way = paths.relative(folder, path);
  return way.split(paths.sep)[0] !== ".." && !paths.isAbsolute(way);
}

/** It is one of our own files, which are not prose. */
export function isWordFile(path: string, users = userFolder(), paths: PlatformPath = nativePaths): boolean {
  return path.endsWith(".tsv") && (path.split(paths.sep).includes(PROJECT_FOLDER) || isWithin(users, path, paths));
}

/** The workspace's folders, which place untitled files and new word files. */
export class Places {
  folders: readonly string[] = [];

  /** The folder from which to look for a document's `.tonewalk/`. An untitled one belongs to the first folder. */
  folderOf(uri: string): string | undefined {
    const path = pathOf(uri);
    return path === undefined ? this.folders[0] : nativePaths.dirname(path);
  }

  isInWorkspace(uri: string): boolean {
    const path = pathOf(uri);
    return path !== undefined && this.rootOf(path) !== undefined;
  }

  projectFolderFor(uri: string): string | undefined {
    const folder = this.folderOf(uri);
    return folder && (findProjectFolder(folder) ?? nativePaths.join(this.rootOf(folder) ?? folder, PROJECT_FOLDER));
  }

  /** What `tonewalk.model` names, if anything. A relative path starts at the document's workspace folder. */
  modelFolder(setting: string, uri: string): string | undefined {
    if (setting.trim() === "") return undefined;
    const root = this.rootOf(this.folderOf(uri) ?? "") ?? this.folders[0] ?? homedir();
    return nativePaths.resolve(root, setting.trim().replace(/^~(?=$|[\\/])/, homedir));
  }

  private rootOf(folder: string): string | undefined {
    return this.folders.filter((root) => isWithin(root, folder)).sort((a, b) => b.length - a.length)[0];
  }
}
