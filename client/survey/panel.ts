import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { RelativePattern, Uri, type Webview, type WebviewPanel, workspace } from "vscode";
import {
  type Failure,
  type ParamsOf,
  type ResultOf,
  surveyMethod,
  type SurveyRequest,
} from "../../server/protocol/survey";
import type { ClientContext } from "../context";
import { ACTIONS, type ReviewTab } from "./actions";
import { type EditorCalls, type FromView, SERVER_CALLS, type ToView } from "./messages";

const PROJECT_FILES = "**/.tonewalk/{surveys.json,codebook.tsv}";

/** The tab that holds one survey's view. It passes messages between the view, the server and the editor. */
export class ReviewPanel implements ReviewTab {
  /** The survey's URI, as the server knows it. */
  readonly key: string;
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
    panel.webview.html = pageOf(panel.webview, dist, uri);

    // The server hears of edits to an open document. These are for a file read from disk, and for other windows' work.
    const patterns =
      uri.scheme === "file" ? [new RelativePattern(Uri.joinPath(uri, ".."), "*"), PROJECT_FILES] : [PROJECT_FILES];
    const watchers = patterns.map((pattern) => {
      const watcher = workspace.createFileSystemWatcher(pattern);
      for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
        on(({ path }) => (pattern === PROJECT_FILES || path === uri.path) && this.tell({ kind: "changed" }));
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

  private async receive({ id, name, params }: FromView): Promise<void> {
    const request = SERVER_CALLS.find((one) => one === name);
    const reply = request ? this.ask(request, params) : ACTIONS[name as keyof EditorCalls](this, params);
    this.tell({ kind: "reply", id, result: await reply.catch(({ message }: Error) => ({ error: message })) });
  }
}

/** Only our own script may run, and nothing may be fetched. */
function pageOf(webview: Webview, dist: Uri, survey: Uri): string {
  const nonce = randomUUID();
  const [script, styles] = ["js", "css"].map((ending) =>
    webview.asWebviewUri(Uri.joinPath(dist, `survey-view.${ending}`)).toString(),
  );
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource} 'unsafe-inline'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>Review Survey</title>
        <link rel="stylesheet" href="${styles}" />
      </head>
      <body data-uri="${encodeURIComponent(survey.toString())}">
        <div id="view"></div>
        <script nonce="${nonce}" src="${script}"></script>
      </body>
    </html>`;
}
