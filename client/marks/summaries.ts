import { Disposable, EventEmitter, type TextDocument, workspace } from "vscode";
import type { Summary } from "../../server/protocol/editor";
import type { Server } from "../server";

/** The server's latest word on each open document as a whole. */
export class Summaries implements Disposable {
  private readonly byUri = new Map<string, Summary>();
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable;

  constructor(private readonly server: Server) {
    this.subscriptions = Disposable.from(
      this.changed,
      server.on("tonewalk/summary", (summary) => {
        this.byUri.set(summary.uri, summary);
        this.changed.fire();
      }),
      server.onStop(() => {
        this.byUri.clear();
        this.changed.fire();
      }),
      // A change of language, too, closes the document and opens it again.
      workspace.onDidCloseTextDocument((document) => this.byUri.delete(server.uriOf(document)) && this.changed.fire()),
    );
  }

  of(document: TextDocument): Summary | undefined {
    return this.byUri.get(this.server.uriOf(document));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
