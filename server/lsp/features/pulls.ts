import { isDeepStrictEqual } from "node:util";
import type { Diagnostic } from "vscode-languageserver";
import type { Workspace } from "../workspace/workspace";
import { diagnosticsOf } from "./diagnostics";

interface Pull {
  readonly version: number;
  readonly diagnostics: readonly Diagnostic[];
  /** What the sentence model has changed since has been pushed. */
  readonly isPushed?: boolean;
}

/**
 * Serves a client that pulls diagnostics. Its first pull never waits for the sentence model, so it is asked to pull
 * again when the model has changed something. One that cannot be asked is pushed the change, and its later pulls wait.
 */
export class Pulls {
  private readonly latest = new Map<string, Pull>();
  private readonly waiting = new Set<string>();

  constructor(private readonly workspace: Workspace) {
    workspace.onChange((change) => {
      if (change.kind === "judges" || change.kind === "reformatted") this.askToPull();
      else if (change.kind === "closed") this.forget(change.uri);
    });
    workspace.documents.onRead((uri) => void this.follow(uri).catch((error: unknown) => workspace.report(error)));
  }

  async answer(uri: string, signal: AbortSignal): Promise<Diagnostic[]> {
    const { workspace } = this;
    const waits = this.latest.has(uri) && !workspace.client.refreshes;
    this.waiting.add(uri);
    const judged = await workspace.documents[waits ? "settled" : "walked"](uri, signal).finally(() =>
      this.waiting.delete(uri),
    );
    if (!judged) return [];
    const { analysis } = judged;
    const diagnostics = diagnosticsOf(analysis);
    this.forget(uri);
    if (workspace.client.pulls) this.latest.set(uri, { version: analysis.document.version, diagnostics });
    return diagnostics;
  }

  private async follow(uri: string): Promise<void> {
    const { workspace } = this;
    const analysis = this.latest.has(uri) ? (await workspace.documents.walked(uri))?.analysis : undefined;
    const pull = this.latest.get(uri);
    // After an edit, the client pulls of its own accord.
    if (!analysis || pull?.version !== analysis.document.version || this.waiting.has(uri)) return;
    const diagnostics = diagnosticsOf(analysis);
    if (isDeepStrictEqual(diagnostics, pull.diagnostics)) return;
    if (workspace.client.refreshes) return this.askToPull();
    this.latest.set(uri, { ...pull, diagnostics, isPushed: true });
    await workspace.connection.sendDiagnostics({ uri, version: pull.version, diagnostics });
  }

  private forget(uri: string): void {
    if (this.latest.get(uri)?.isPushed) void this.workspace.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.latest.delete(uri);
  }

  private askToPull(): void {
    if (!this.workspace.client.pulls || !this.workspace.client.refreshes) return;
    this.workspace.connection.sendRequest("workspace/diagnostic/refresh").catch(() => undefined);
  }
}
