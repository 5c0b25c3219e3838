import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { findProjectFolder, PROJECT_FOLDER, userFolder } from "../../project/folders";

/** The file on this machine that a URI stands for: itself, a cell's notebook, or the repository of a commit box. */
export function pathOf(uri: string): string | undefined {
  try {
    const url = new URL(uri);
    if (url.protocol === "file:") return fileURLToPath(url);
    if (url.protocol === "vscode-notebook-cell:" || url.protocol === "git:") {
      return url.pathname.startsWith("/") ? fileURLToPath(`file://${url.pathname}`) : undefined;
    }
    const repository = new URLSearchParams(decodeURIComponent(url.search)).get("rootUri");
    return repository === null ? undefined : join(fileURLToPath(repository), "COMMIT_EDITMSG");
  } catch {
    return undefined;
  }
}

/** It is one of our own files, which are not prose. */
export function isWordFile(path: string): boolean {
  return (
    path.endsWith(".tsv") && (path.split(sep).includes(PROJECT_FOLDER) || path.startsWith(join(userFolder(), sep)))
  );
}

/** The workspace's folders, which place untitled files and new word files. */
export class Places {
  folders: readonly string[] = [];

  /** The folder from which to look for a document's `.tonewalk/`. An untitled one belongs to the first folder. */
  folderOf(uri: string): string | undefined {
    const path = pathOf(uri);
    return path === undefined ? this.folders[0] : dirname(path);
  }

  projectFolderFor(uri: string): string | undefined {
    const folder = this.folderOf(uri);
    if (folder === undefined) return undefined;
    const [innermost] = this.folders
      .filter((root) => (folder + sep).startsWith(join(root, sep)))
      .sort((a, b) => b.length - a.length);
    return findProjectFolder(folder) ?? join(innermost ?? folder, PROJECT_FOLDER);
  }
}
