import { homedir } from "node:os";
import { posix } from "node:path";
import {
  commands,
  env,
  ProgressLocation,
  TabInputText,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from "vscode";
import type { ReviewParams, ReviewRequest, ReviewResult } from "../../server/protocol/survey";
import { toRange } from "../ranges";
import type { EditorCalls } from "./messages";

export const SURVEY_ENDINGS = ["csv", "tsv", "txt", "xlsx", "xls", "ods", "json", "jsonl"];

const SAVES = {
  export: { title: "Export Answers", suffix: "labelled.xlsx", filters: { "Workbook or CSV": ["xlsx", "csv", "tsv"] } },
  report: { title: "Save Report", suffix: "report.html", filters: { HTML: ["html"] } },
  image: { title: "Save Chart", suffix: "chart.png", filters: { "PNG or SVG": ["png", "svg"] } },
};

/** A survey's tab, as far as these actions need it. */
export interface ReviewTab {
  readonly uri: Uri;
  readonly panel: WebviewPanel;
  ask<Name extends ReviewRequest>(name: Name, params: ReviewParams<Name>): Promise<ReviewResult<Name>>;
}

type Actions = {
  [Name in keyof EditorCalls]: (tab: ReviewTab, params: EditorCalls[Name][0]) => Promise<EditorCalls[Name][1]>;
};

/** What the editor does for the view. */
export const ACTIONS: Actions = {
  async reveal(tab, { question, response, takeFocus }) {
    const isInSight = window.visibleTextEditors.some(({ document }) => document.uri.toString() === tab.uri.toString());
    const range = takeFocus || isInSight ? await tab.ask("locate", { question, response }) : null;
    if (!range) return;
    // `vscode.open`, unlike `showTextDocument`, also serves a file that is too large for extensions.
    const options = { viewColumn: columnOfSource(tab), selection: toRange(range), preserveFocus: !takeFocus };
    await commands.executeCommand("vscode.open", tab.uri, options);
  },

  async pickColumns(_, { columns }) {
    const items = columns.map(({ name, title, holds }, column) => ({
      label: plain(name),
      description: title === name ? undefined : plain(title),
      picked: holds === "answers",
      column,
    }));
    const placeHolder = "Tick the columns that hold free text. With none ticked, Tonewalk finds them.";
    const options = { title: "Columns to Review", placeHolder, canPickMany: true, matchOnDescription: true } as const;
    return (await window.showQuickPick(items, options))?.map(({ column }) => column).sort((a, b) => a - b);
  },

  async pickEarlierExport(tab) {
    return (await pickFile(tab, "Compare with an Earlier Export", { "Survey exports": SURVEY_ENDINGS }))?.toString();
  },

  async pickCodebook(tab) {
    const file = await pickFile(tab, "Use a Codebook", { "A theme a line": ["tsv", "txt", "csv"] });
    if (file) await tab.ask("useCodebook", { file: file.toString() });
  },

  async saveExport(tab, { kind, quotes }) {
    const target = await pickTarget(tab, SAVES[kind]);
    if (!target) return;
    const options = { location: ProgressLocation.Window, title: SAVES[kind].title };
    const result = await window.withProgress(options, () =>
      tab.ask("export", { kind, target: target.toString(), quotes }),
    );
    if (result) void offerToOpen(target);
  },

  async saveImage(tab, { name, svg, png }) {
    const target = await pickTarget(tab, { ...SAVES.image, suffix: `${name}.png` });
    if (!target) return;
    if (!/\.(?:png|svg)$/i.test(target.path)) throw new Error("Name the image .png or .svg.");
    await workspace.fs.writeFile(target, /\.svg$/i.test(target.path) ? Buffer.from(svg) : Buffer.from(png, "base64"));
    void offerToOpen(target);
  },

  /** From 1.100 on, an extension can name the encoding. Before that, the user picks it. */
  async reopen(tab, { encoding }) {
    const { document } = await window.showTextDocument(tab.uri, { viewColumn: columnOfSource(tab) });
    if (document.isDirty) {
      void window.showWarningMessage("Revert your edits first. Saving them now would lose every accent in the file.");
    } else if ("encoding" in document) {
      const open = workspace.openTextDocument as (uri: Uri, options: object) => Thenable<unknown>;
      await open(tab.uri, { encoding: encoding.replace(/[-_]/g, "").replace("macintosh", "macroman") });
    } else {
      await commands.executeCommand("workbench.action.editor.changeEncoding");
    }
  },
};

function folderOf({ uri }: ReviewTab): Uri {
  return uri.scheme === "file"
    ? Uri.joinPath(uri, "..")
    : (workspace.workspaceFolders?.at(0)?.uri ?? Uri.file(homedir()));
}

async function pickFile(tab: ReviewTab, title: string, filters: Record<string, string[]>): Promise<Uri | undefined> {
  return (await window.showOpenDialog({ title, filters, defaultUri: folderOf(tab) }))?.[0];
}

function pickTarget(tab: ReviewTab, { title, suffix, filters }: (typeof SAVES)[keyof typeof SAVES]) {
  const defaultUri = Uri.joinPath(folderOf(tab), `${posix.parse(tab.uri.path).name}-${suffix}`);
  return window.showSaveDialog({ title, defaultUri, filters });
}

/** Another program can open the file only if it is on this machine. */
async function offerToOpen(target: Uri): Promise<void> {
  if (!(await window.showInformationMessage(plain(`Saved ${posix.basename(target.path)}.`), "Open"))) return;
  if (!env.remoteName) await env.openExternal(target);
  else if (/\.html?$/i.test(target.path)) await showPage(target);
  else await commands.executeCommand("vscode.open", target);
}

/** The editor itself would show the page's source. */
async function showPage(file: Uri): Promise<void> {
  const page = new TextDecoder().decode(await workspace.fs.readFile(file));
  const title = posix.basename(file.path);
  window.createWebviewPanel("tonewalk.report", title, ViewColumn.Active, { localResourceRoots: [] }).webview.html =
    page;
}

/** Where the survey's text is shown, or where it can be without covering the view. */
function columnOfSource({ uri, panel }: ReviewTab): ViewColumn {
  const others = window.tabGroups.all.filter(({ viewColumn }) => viewColumn !== panel.viewColumn);
  const isSource = (input: unknown) => input instanceof TabInputText && input.uri.toString() === uri.toString();
  return (
    (others.find(({ tabs }) => tabs.some(({ input }) => isSource(input))) ?? others.at(0))?.viewColumn ??
    ViewColumn.Beside
  );
}

/** Notifications make links of "[text](target)", and pickers make icons of "$(name)". */
function plain(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}
