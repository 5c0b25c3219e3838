import type { Analysis } from "../documents/analysis";
import { letMessagesThrough } from "../documents/turns";
import { isWordFile, pathOf } from "../workspace/places";
import type { Workspace } from "../workspace/workspace";
import { diagnosticsOf } from "./diagnostics";
import { summaryOf } from "./summary";

/** The status bar and the ruler wait for a pause in typing. */
const SUMMARY_DELAY_MS = 100;

interface Delivery {
  analysis?: Analysis;
  timer?: NodeJS.Timeout;
  /** The diagnostics last sent, with their version. */
  sent?: string;
}

/** Pushes what depends on a whole document, whenever it may have changed. Only the latest delivery for a URI sends. */
export class Publisher {
  private readonly deliveries = new Map<string, Delivery>();

  constructor(private readonly workspace: Workspace) {
    workspace.onChange((change) => {
      if (change.kind === "judges") void this.followJudges();
      else if (change.kind === "closed") this.withdraw(change.uri);
      else if (change.kind === "edited") this.schedule(change.uri);
      else if (change.kind !== "saved") this.renew(change.uri);
    });
    workspace.documents.onRead((uri) => this.schedule(uri, this.deliveries.get(uri)?.sent));
  }

  private async followJudges(): Promise<void> {
    for (const [uri, { analysis }] of [...this.deliveries]) {
      if (!analysis || analysis !== (await this.workspace.documents.judged(uri))?.analysis) this.renew(uri);
    }
  }

  private withdraw(uri: string): void {
    clearTimeout(this.deliveries.get(uri)?.timer);
    if (this.deliveries.delete(uri)) void this.workspace.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  private renew(uri: string): void {
    if (this.workspace.client.paints) this.workspace.notify("tonewalk/repaint", { uri });
    this.schedule(uri);
  }

  private schedule(uri: string, sent?: string): void {
    if (this.workspace.client.pulls || !this.workspace.document(uri)) return;
    // A word file's diagnostics are its bad lines, which reading its folder's words sends.
    if (isWordFile(pathOf(uri) ?? "")) return void this.workspace.judgesFor(uri).catch(() => undefined);
    const delivery: Delivery = { sent };
    clearTimeout(this.deliveries.get(uri)?.timer);
    this.deliveries.set(uri, delivery);
    // Edits that are already waiting are taken in first.
    setImmediate(() => void this.deliver(uri, delivery).catch((error: unknown) => this.workspace.report(error)));
  }

  private async deliver(uri: string, delivery: Delivery): Promise<void> {
    const { workspace } = this;
    const isLatest = () => this.deliveries.get(uri) === delivery;
    const judged = isLatest() && (await workspace.documents.judged(uri));
    if (!judged) return;
    const { analysis, reading } = judged;
    delivery.analysis = analysis;
    await reading.catchUpWithEdit(analysis);
    // The colours in view have waited for the same sentence, and go out first.
    if (workspace.client.paints) await letMessagesThrough();
    if (isLatest() && analysis.judges.settings.enabled && !(await analysis.complete(isLatest))) return;
    if (!isLatest()) return;
    const news = { uri, version: analysis.document.version, diagnostics: diagnosticsOf(analysis) };
    const sent = JSON.stringify(news);
    if (sent !== delivery.sent) void workspace.connection.sendDiagnostics(news);
    delivery.sent = sent;
    if (!workspace.client.paints) return;
    const summarise = () => workspace.notify("tonewalk/summary", summaryOf(analysis, reading.stateOf(analysis)));
    delivery.timer = setTimeout(summarise, SUMMARY_DELAY_MS);
  }
}
