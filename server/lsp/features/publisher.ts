import type { Diagnostic } from "vscode-languageserver";
import type { Notifications } from "../../protocol/requests";
import type { Analysis } from "../documents/analysis";
import { diagnosticsOf } from "./diagnostics";
import { isWordFile, pathOf } from "../workspace/places";
import { summaryOf } from "./summary";
import type { Workspace } from "../workspace/workspace";

/** The status bar and the ruler wait for a pause in typing. */
const SUMMARY_DELAY_MS = 100;

interface Job {
  analysis?: Analysis;
  timer?: NodeJS.Timeout;
}

/** Sends what depends on a whole document, whenever it may have changed. Only the latest job for a URI sends. */
export class Publisher {
  private readonly jobs = new Map<string, Job>();

  constructor(private readonly workspace: Workspace) {
    workspace.onChange((change) => {
      if (change.kind === "judges") void this.followJudges();
      else if (change.kind === "closed") this.withdraw(change.uri);
      else if (change.kind !== "saved") this.schedule(change.uri, change.kind !== "edited");
      if (change.kind === "reformatted") this.askToPull();
    });
  }

  /** For a client that pulls. */
  async diagnostics(uri: string, signal: AbortSignal): Promise<Diagnostic[]> {
    const analysis = await this.completed(uri, signal);
    return analysis ? diagnosticsOf(analysis) : [];
  }

  /** The whole of a document's analysis, begun again if it is edited meanwhile. */
  async completed(uri: string, signal: AbortSignal): Promise<Analysis | undefined> {
    const isWanted = () => !signal.aborted;
    while (isWanted()) {
      const analysis = await this.workspace.analysisOf(uri);
      if (!analysis || (await analysis.complete(isWanted))) return analysis;
    }
    throw signal.reason;
  }

  private async followJudges(): Promise<void> {
    this.askToPull();
    for (const [uri, job] of [...this.jobs]) {
      if (!job.analysis || job.analysis !== (await this.workspace.analysisOf(uri))) this.schedule(uri, true);
    }
  }

  private askToPull(): void {
    if (!this.workspace.client.pulls || !this.workspace.client.refreshes) return;
    this.workspace.connection.sendRequest("workspace/diagnostic/refresh").catch(() => undefined);
  }

  private withdraw(uri: string): void {
    clearTimeout(this.jobs.get(uri)?.timer);
    if (this.jobs.delete(uri)) void this.workspace.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  private schedule(uri: string, repaint: boolean): void {
    if (this.workspace.client.pulls || !this.workspace.document(uri)) return;
    // A word file's diagnostics are its bad lines, which reading its folder's words sends.
    if (isWordFile(pathOf(uri) ?? "")) return void this.workspace.analysisOf(uri);
    const job: Job = {};
    clearTimeout(this.jobs.get(uri)?.timer);
    this.jobs.set(uri, job);
    if (repaint) this.notify("tonewalk/repaint", { uri });
    // Edits that are already waiting are taken in first.
    setImmediate(() => void this.run(uri, job).catch((error: unknown) => this.workspace.report(error)));
  }

  private async run(uri: string, job: Job): Promise<void> {
    const isLatest = () => this.jobs.get(uri) === job;
    const analysis = (job.analysis = isLatest() ? await this.workspace.analysisOf(uri) : undefined);
    if (!analysis) return;
    if (analysis.judges.settings.enabled && !(await analysis.complete(isLatest))) return;
    if (!isLatest()) return;
    const diagnostics = diagnosticsOf(analysis);
    void this.workspace.connection.sendDiagnostics({ uri, version: analysis.document.version, diagnostics });
    if (!this.workspace.client.paints) return;
    job.timer = setTimeout(() => this.notify("tonewalk/summary", summaryOf(analysis)), SUMMARY_DELAY_MS);
  }

  private notify<Method extends keyof Notifications>(method: Method, parameters: Notifications[Method]): void {
    if (this.workspace.client.paints) void this.workspace.connection.sendNotification(method, parameters);
  }
}
