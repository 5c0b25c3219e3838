import { once } from "node:events";
import type { TextDocumentContentChangeEvent } from "vscode-languageserver";
import type { Judges } from "../context";
import { Analysis } from "../documents/analysis";
import type { ProseDocument } from "../documents/document";
import { ModelPass } from "../documents/reading";
import type { ParagraphSpan } from "../documents/section";
import { endsWithin } from "../documents/turns";

/** Between documents. It is more than a long novel has. */
const WORDS_REMEMBERED = 30_000;

interface OpenDocument {
  readonly document: ProseDocument;
  readonly reading: ModelPass;
  analysis?: Analysis;
}

/** A document as it is judged at present, and the sentence model's way through it. */
export type Judged = Required<Pick<OpenDocument, "analysis" | "reading">>;

/** The documents that the client has open. Each method that gives nothing does so for a URI that is not among them. */
export class OpenDocuments {
  private readonly entries = new Map<string, OpenDocument>();
  private readonly listeners: ((uri: string, reading: ModelPass) => void)[] = [];

  constructor(
    private readonly judgesFor: (uri: string) => Promise<Judges>,
    private readonly report: (error: unknown) => void,
  ) {}

  get(uri: string): ProseDocument | undefined {
    return this.entries.get(uri)?.document;
  }

  open(document: ProseDocument): void {
    const { uri } = document;
    this.close(uri);
    const reading = new ModelPass({
      analysis: async () => (this.get(uri) === document ? (await this.judged(uri))?.analysis : undefined),
      advanced: () => this.announce(uri),
      failed: this.report,
    });
    this.entries.set(uri, { document, reading });
  }

  edit(uri: string, changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    const entry = this.entries.get(uri);
    entry?.document.update(changes, version, (span) => entry.analysis?.noteEdit(span));
  }

  close(uri: string): void {
    const entry = this.entries.get(uri);
    entry?.reading.stop();
    entry?.analysis?.judges.analyser.trim(WORDS_REMEMBERED);
    this.entries.delete(uri);
  }

  /** Has the model look for new sentences in one document, or in all. */
  wake(uri?: string): void {
    for (const entry of uri === undefined ? this.entries.values() : [this.entries.get(uri)]) void entry?.reading.wake();
  }

  setReading(uri: string, isOn: boolean): void {
    this.entries.get(uri)?.reading[isOn ? "resume" : "stop"]();
    this.announce(uri);
  }

  /** The model has read more of a document, or has been stopped or resumed. */
  onRead(listener: (uri: string, reading: ModelPass) => void): void {
    this.listeners.push(listener);
  }

  /** Nothing, too, if the word model cannot be read. The user is told why. */
  async judged(uri: string): Promise<Judged | undefined> {
    const judges = this.entries.has(uri) && (await this.judgesFor(uri).catch(this.report));
    const entry = this.entries.get(uri);
    if (!judges || !entry) return undefined;
    if (entry.analysis?.judges !== judges) entry.analysis = new Analysis(entry.document, judges, entry.analysis);
    return { analysis: entry.analysis, reading: entry.reading };
  }

  /** Once the walk has been through all of it, begun again if it is edited meanwhile. */
  async walked(uri: string, signal?: AbortSignal): Promise<Judged | undefined> {
    for (;;) {
      signal?.throwIfAborted();
      const judged = await this.judged(uri);
      if (!judged) return undefined;
      await judged.reading.catchUpWithEdit(judged.analysis);
      if (await judged.analysis.complete(() => !signal?.aborted)) return judged;
    }
  }

  /** Once the model has too, unless it is stopped or has more than `mostUnread` sentences to go. */
  async settled(uri: string, signal: AbortSignal, mostUnread = Infinity): Promise<Judged | undefined> {
    const aborted = once(signal, "abort");
    for (;;) {
      const judged = await this.walked(uri, signal);
      if (judged?.reading.stateOf(judged.analysis).stage !== "reading") return judged;
      if (judged.analysis.count("unread") > mostUnread) return judged;
      await Promise.race([judged.reading.wake(), aborted]);
    }
  }

  /** Reads what the user is asking about, ahead of all else. Past `patienceMs` it goes on, but is not waited for. */
  async readNow(analysis: Analysis, excerpts: readonly ParagraphSpan[], signal: AbortSignal, patienceMs?: number) {
    const { uri } = analysis.document;
    const read = analysis.read(excerpts, { urgent: true, signal }).then((isNew) => isNew && this.announce(uri));
    await (patienceMs === undefined ? read : endsWithin(patienceMs, read));
  }

  private announce(uri: string): void {
    const reading = this.entries.get(uri)?.reading;
    if (reading) for (const listener of this.listeners) listener(uri, reading);
  }
}
