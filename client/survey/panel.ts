import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { RelativePattern, Uri, type WebviewPanel, workspace } from "vscode";
import {
  type Failure,
  isFailure,
  type Overview,
  type ParamsOf,
  type ResultOf,
  surveyMethod,
  type SurveyRequest,
} from "../../server/protocol/survey";
import { html } from "../../server/protocol/survey-page";
import type { ClientContext } from "../context";
import { chooseColumns, exportTo, reopen, revealCell } from "./actions";
import type { FromView, ToView } from "./messages";

/** The tab that holds one survey's view. It passes messages between the view, the server and the editor. */
export class ReviewPanel {
  /** The survey's URI, as the server knows it. */
  readonly key: string;
  /** What the view last showed. */
  overview?: Overview;
  private isDisposed = false;

  constructor(
    private readonly context: ClientContext,
    readonly panel: WebviewPanel,
    readonly uri: Uri,
  ) {
    this.key = context.client.code2ProtocolConverter.asUri(uri);
    const dist = Uri.joinPath(context.extension.extensionUri, "dist");
    panel.title = `Review ${posix.basename(uri.path)}`;
    panel.webview.options = { enableScripts: true, localResourceRoots: [dist] };
    panel.webview.html = pageOf(panel.webview.asWebviewUri(Uri.joinPath(dist, "survey-view.js")), uri);

    const refresh = () => this.tell({ kind: "changed" });
    // The server hears of edits to an open document. These are for a file read from disk, and for other windows' labels.
    const patterns = [new RelativePattern(Uri.joinPath(uri, ".."), "*"), "**/.tonewalk/surveys.json"];
    const watchers = (uri.scheme === "file" ? patterns : []).map((pattern) => {
      const watcher = workspace.createFileSystemWatcher(pattern);
      for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
        on(({ path }) => (path === uri.path || path.endsWith("/surveys.json")) && refresh());
      }
      return watcher;
    });
    panel.webview.onDidReceiveMessage((message: FromView) => this.receive(message));
    panel.onDidDispose(() => {
      this.isDisposed = true;
      for (const watcher of watchers) watcher.dispose();
      void this.ask("close", {});
    });
  }

  tell(message: ToView): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  async ask<Name extends SurveyRequest>(name: Name, params: ParamsOf<Name>): Promise<ResultOf<Name> | Failure> {
    try {
      return await this.context.client.sendRequest(surveyMethod(name), { ...params, uri: this.key });
    } catch (error) {
      return { error: `Tonewalk's server did not answer: ${(error as Error).message}` };
    }
  }

  private async receive(message: FromView): Promise<void> {
    if ("request" in message) {
      const result = await this.ask(message.request, message.params);
      if (message.request === "overview" && !isFailure(result)) this.overview = result as Overview;
      return this.tell({ kind: "reply", id: message.id, result });
    }
    if (message.action === "reveal") return revealCell(this, message.range, message.takeFocus);
    if (message.action === "reopen") return reopen(this);
    if (message.action === "chooseColumns") await chooseColumns(this);
    else await exportTo(this, message.action === "exportCsv" ? "csv" : "report");
    this.tell({ kind: "changed" });
  }
}

/** Only our own script may run, and nothing may be fetched. */
function pageOf(script: Uri, survey: Uri): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>Review Survey</title>
      </head>
      <body data-uri="${survey.toString()}">
        <script nonce="${nonce}" src="${script.toString()}"></script>
      </body>
    </html>`.source;
}
