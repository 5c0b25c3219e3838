import { type QuickPickItem, type Uri, window, workspace } from "vscode";
import { escapeIcons } from "../wording";

interface Source extends QuickPickItem {
  choose(): Thenable<Uri[] | undefined> | Uri[];
}

/** Asks which texts to learn from. */
export async function chooseSources(): Promise<Uri[] | undefined> {
  const known = (icon: string, uri: Uri, description: string): Source => ({
    label: `$(${icon}) ${escapeIcons(uri.path.slice(uri.path.lastIndexOf("/") + 1))}`,
    description,
    choose: () => [uri],
  });
  // Windows and Linux have no dialog that takes both files and folders.
  const browse = (label: string, canSelectFolders: boolean): Source => ({
    label,
    choose: () =>
      window.showOpenDialog({
        canSelectFolders,
        canSelectFiles: !canSelectFolders,
        canSelectMany: true,
        openLabel: "Learn",
      }),
  });
  const active = window.activeTextEditor?.document.uri;
  const sources = [
    ...(workspace.workspaceFolders ?? []).map(({ uri }) =>
      known("folder", uri, "its text, Markdown, CSV and Excel files"),
    ),
    ...(active?.scheme === "file" ? [known("file", active, "this file, as it was last saved")] : []),
    browse("$(folder-opened) Another folder…", true),
    browse("$(files) Other files…", false),
  ];
  const source = await window.showQuickPick(sources, {
    title: "Learn Words from Files",
    placeHolder: "Choose the texts to learn from",
  });
  return source?.choose();
}

/** Asks for the word, so that the user sees just what will be sent, and where. */
export function chooseWord(server: string): Thenable<string | undefined> {
  const editor = window.activeTextEditor;
  const range = editor?.document.getWordRangeAtPosition(editor.selection.start, /[\p{L}\p{N}]+/u);
  const host = URL.canParse(server) ? new URL(server).host : "your SearXNG server";
  return window.showInputBox({
    title: "Look Up Word on the Web",
    prompt: `This word, and nothing else, is sent to ${host}.`,
    value: range && editor?.document.getText(range),
    validateInput: (word) => (/\s/.test(word.trim()) ? "Enter one word." : undefined),
  });
}
