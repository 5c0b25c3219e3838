import { homedir } from "node:os";
import { posix } from "node:path";
import { commands, env, ProgressLocation, TabInputText, Uri, ViewColumn, window, workspace } from "vscode";
import type { Range } from "../../server/protocol/editor";
import { type Failure, isFailure } from "../../server/protocol/survey";
import { toRange } from "../ranges";
import type { ReviewPanel } from "./panel";

const EXPORTS = {
  csv: { title: "Export CSV", suffix: "-labelled.csv", filters: { CSV: ["csv"] } },
  report: { title: "Export Report", suffix: "-report.html", filters: { HTML: ["html"] } },
};

/** `vscode.open`, unlike `showTextDocument`, also serves a file that is too large for extensions. */
export async function revealCell(review: ReviewPanel, range: Range, takeFocus: boolean): Promise<void> {
  const options = { viewColumn: columnOfSource(review), selection: toRange(range), preserveFocus: !takeFocus };
  await commands.executeCommand("vscode.open", review.uri, options);
}

export async function chooseColumns(review: ReviewPanel): Promise<void> {
  const { columns = [], summary } = review.overview ?? {};
  const items = columns.map(({ name, question }, column) => ({
    label: plain(name),
    description: question === name ? undefined : plain(question),
    picked: summary?.questions.some((one) => one.column === column),
    column,
  }));
  const placeHolder = "Tick the columns that hold free text. With none ticked, Tonewalk finds them.";
  const chosen = await window.showQuickPick(items, {
    title: "Columns to Review",
    placeHolder,
    canPickMany: true,
    matchOnDescription: true,
  });
  if (!chosen) return;
  succeeded(await review.ask("chooseColumns", { columns: chosen.map(({ column }) => column).sort((a, b) => a - b) }));
}

export async function exportTo(review: ReviewPanel, kind: keyof typeof EXPORTS): Promise<void> {
  const { title, suffix, filters } = EXPORTS[kind];
  const { uri } = review;
  const folder =
    uri.scheme === "file" ? Uri.joinPath(uri, "..") : (workspace.workspaceFolders?.at(0)?.uri ?? Uri.file(homedir()));
  const defaultUri = Uri.joinPath(folder, posix.parse(uri.path).name + suffix);
  const target = await window.showSaveDialog({ title, defaultUri, filters });
  if (!target) return;
  const result = await window.withProgress({ location: ProgressLocation.Window, title }, () =>
    review.ask("export", { kind, target: target.toString() }),
  );
  if (succeeded(result)) void offerToOpen(target);
}

/** From 1.100 on, an extension can name the encoding. Before that, the user picks it. */
export async function reopen(review: ReviewPanel): Promise<void> {
  const encoding = review.overview?.encoding?.replace("-", "");
  const { document } = await window.showTextDocument(review.uri, { viewColumn: columnOfSource(review) });
  if (document.isDirty) {
    void window.showWarningMessage("Revert your edits first. Saving them now would lose every accent in the file.");
  } else if ("encoding" in document) {
    await (workspace.openTextDocument as (uri: Uri, options: object) => Thenable<unknown>)(review.uri, { encoding });
  } else {
    await commands.executeCommand("workbench.action.editor.changeEncoding");
  }
}

/** Another program can open the file only if it is on this machine. */
async function offerToOpen(target: Uri): Promise<void> {
  if (!(await window.showInformationMessage(plain(`Saved ${posix.basename(target.path)}.`), "Open"))) return;
  await (env.remoteName ? commands.executeCommand("vscode.open", target) : env.openExternal(target));
}

/** Where the survey's text is shown, or where it can be without covering the view. */
function columnOfSource({ uri, panel }: ReviewPanel): ViewColumn {
  const others = window.tabGroups.all.filter(({ viewColumn }) => viewColumn !== panel.viewColumn);
  const isSource = (input: unknown) => input instanceof TabInputText && input.uri.toString() === uri.toString();
  return (
    (others.find(({ tabs }) => tabs.some(({ input }) => isSource(input))) ?? others.at(0))?.viewColumn ??
    ViewColumn.Beside
  );
}

function succeeded(result: Failure | null): boolean {
  if (isFailure(result)) void window.showErrorMessage(plain(result.error));
  return !isFailure(result);
}

/** Notifications make links of "[text](target)", and pickers make icons of "$(name)". */
function plain(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}
