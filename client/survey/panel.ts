import { posix } from "node:path";
import { type Disposable, type GlobPattern, RelativePattern, Uri, type WebviewPanel, workspace } from "vscode";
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
  private readonly watchers: Disposable[] = [];
  private readonly watched = new Set<string>();
  private isDisposed = false;

  constructor(
    private readonly context: ClientContext,
    readonly panel: WebviewPanel,
    readonly uri: Uri,
  ) {
    this.key = context.server.client.code2ProtocolConverter.asUri(uri);
    panel.title = `Review ${posix.basename(uri.path)}`;
    loadView(panel, context.extension, "survey-view.js", uri.toString());

    this.watch(PROJECT_FILES);
    this.watchFile(uri);
    panel.webview.onDidReceiveMessage((message: FromView) => this.receive(message));
    panel.onDidDispose(() => {
      this.isDisposed = true;
      for (const watcher of this.watchers) watcher.dispose();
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

  /** The server hears of edits to an open document. This is for one that is read from disk. */
  private watchFile(file: Uri): void {
    if (file.scheme !== "file" || this.watched.has(file.path)) return;
    this.watched.add(file.path);
    // A file's own name may hold characters that a pattern would misread.
    this.watch(new RelativePattern(Uri.joinPath(file, ".."), "*"), file.path);
  }

  private watch(pattern: GlobPattern, only?: string): void {
    const watcher = workspace.createFileSystemWatcher(pattern);
    for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
      on(({ path }) => path === (only ?? path) && this.tell({ kind: "changed" }));
    }
    this.watchers.push(watcher);
  }

  private async receive({ id, name, params }: FromView): Promise<void> {
    const { earlier } = params as ReviewParams<"overview">;
    if (earlier !== undefined) this.watchFile(Uri.parse(earlier));
    const request = SERVER_CALLS.find((one) => one === name);
    try {
      const result: unknown = await (request
        ? this.ask(request, params)
        : ACTIONS[name as keyof EditorCalls](this, params));
      this.tell({ kind: "reply", id, result });
    } catch (error) {
      const { message, data } = error as Error & { data?: Omit<Failure, "error"> };
      const { choice, candidates, spellings } = data ?? {};
      this.tell({ kind: "reply", id, failure: { error: message, choice, candidates, spellings } });
    }
  }
}
