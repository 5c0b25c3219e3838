import { posix } from "node:path";
import { RelativePattern, Uri, type WebviewPanel, workspace } from "vscode";
import type { ReviewParams, ReviewRequest, ReviewResult } from "../../server/protocol/survey";
import type { ClientContext } from "../context";
import { loadView } from "../webview";
import { ACTIONS, type ReviewTab } from "./actions";
import { type EditorCalls, type Failure, type FromView, SERVER_CALLS, type ToView } from "./messages";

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
    this.key = context.server.client.code2ProtocolConverter.asUri(uri);
    panel.title = `Review ${posix.basename(uri.path)}`;
    loadView(panel, context.extension, "survey-view.js", uri.toString());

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
      void context.server.askQuietly("tonewalk/survey/close", { uri: this.key });
    });
  }

  tell(message: ToView): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  ask<Name extends ReviewRequest>(name: Name, params: ReviewParams<Name>): Promise<ReviewResult<Name>> {
    const method: `tonewalk/survey/${ReviewRequest}` = `tonewalk/survey/${name}`;
    return this.context.server.ask(method, { ...params, uri: this.key });
  }

  private async receive({ id, name, params }: FromView): Promise<void> {
    const request = SERVER_CALLS.find((one) => one === name);
    try {
      const result: unknown = await (request
        ? this.ask(request, params)
        : ACTIONS[name as keyof EditorCalls](this, params));
      this.tell({ kind: "reply", id, result });
    } catch (error) {
      const { message, data } = error as Error & { data?: Omit<Failure, "error"> };
      this.tell({ kind: "reply", id, failure: { error: message, choice: data?.choice, candidates: data?.candidates } });
    }
  }
}
