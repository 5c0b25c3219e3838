import { setTimeout as pause } from "node:timers/promises";
import type { ReadingState } from "../../protocol/editor";
import type { Span } from "../../text/passage";
import type { Analysis } from "./analysis";
import type { ParagraphSpan } from "./section";
import { endsWithin, letMessagesThrough } from "./turns";

/** After an edit or a scroll, marks wait this long for this many sentences, rather than be drawn twice. */
const GRACE_MS = 100;
const FEW_SENTENCES = 10;
/** A hover or a list of fixes waits this long for its sentence, which is time enough to load the model. */
export const PATIENCE_MS = 3000;
/** A longer edit is a paste, which is read as it comes into view, or in its turn. */
const LONGEST_EDIT = 2000;
/** An edit never waits long for so few, and the encoder starts no second worker, which leaves a core for the editor. */
const BATCH_SENTENCES = 16;
/** So many batches are found in one pass over the document. */
const BATCHES_A_ROUND = 8;
/** One key or scroll is soon followed by another, so a long reading leaves the model free for this long after each. */
const LULL_MS = 300;
const NEWS_MS = 1000;

export interface ReadingHost {
  /** The document's present analysis, or nothing once it is closed. */
  analysis(): Promise<Analysis | undefined>;
  /** More has been read, or the reading has ended. */
  advanced(): void;
  failed(error: unknown): void;
}

/** Takes the sentence model through one document: what was just edited and what is in view first, then the rest. */
export class ModelPass {
  /** It has gone on long enough to be worth showing. */
  isLong = false;
  private stopper = new AbortController();
  private running?: Promise<void>;
  private isWanted = false;
  /** Urgent reads go one at a time, so that those which a later edit or scroll makes needless are never begun. */
  private urgent: Promise<unknown> = Promise.resolve();
  private lullEnds = 0;
  private latestView?: readonly ParagraphSpan[];
  private lastEdit?: { analysis: Analysis; revision: number; caughtUp: Promise<void> };

  constructor(private readonly host: ReadingHost) {}

  /** Call whenever there may be something new to read. Resolves once all is read, or the reading is stopped. */
  wake(): Promise<void> {
    this.isWanted = true;
    return (this.running ??= this.run());
  }

  /** What is edited or comes into view is still read. */
  stop(): void {
    this.stopper.abort();
  }

  resume(): void {
    if (this.stopper.signal.aborted) this.stopper = new AbortController();
    void this.wake();
  }

  /** Of an analysis that is `complete`. */
  stateOf(analysis: Analysis): ReadingState {
    const { encoder, encoderFault, settings } = analysis.judges;
    if (!settings.enabled) return { stage: "off" };
    if (encoderFault !== undefined) return { stage: "failed", fault: encoderFault };
    if (!encoder) return { stage: "quick" };
    const unread = analysis.count("unread");
    if (unread === 0) return { stage: "final" };
    return {
      stage: this.stopper.signal.aborted ? "stopped" : "reading",
      done: 1 - unread / analysis.count("sentences"),
    };
  }

  /** Reads the latest edit, and waits for it if that should be quick. */
  catchUpWithEdit(analysis: Analysis): Promise<void> {
    const { revision, lastEdit: span } = analysis.document;
    if (!span || span.end - span.start > LONGEST_EDIT) return Promise.resolve();
    if (this.lastEdit?.analysis !== analysis || this.lastEdit.revision !== revision) {
      const caughtUp = this.readFirst(analysis, analysis.document.excerpts(widened(span)), () => true).soon;
      this.lastEdit = { analysis, revision, caughtUp };
    }
    return this.lastEdit.caughtUp;
  }

  /** `soon` waits only if the reading should be quick, and `read` until it is done or needless. */
  catchUpWithView(
    analysis: Analysis,
    excerpts: readonly ParagraphSpan[],
  ): { soon: Promise<void>; read: Promise<unknown> } {
    this.latestView = excerpts;
    return this.readFirst(analysis, excerpts, () => this.latestView === excerpts);
  }

  private readFirst(analysis: Analysis, excerpts: readonly ParagraphSpan[], isWanted: () => boolean) {
    const { document, encodings, judges } = analysis;
    const unread = encodings && judges.settings.enabled ? excerpts.flatMap((one) => analysis.unreadIn(one)).length : 0;
    if (!encodings || unread === 0) return { soon: Promise.resolve(), read: Promise.resolve() };
    const { revision } = document;
    const options = { urgent: true, isFleeting: document.lastEdit !== undefined };
    const read = (this.urgent = this.urgent
      .then(() => document.revision === revision && isWanted() && analysis.read(excerpts, options))
      .then((isNew) => isNew && this.host.advanced())
      .catch((error: unknown) => this.host.failed(error))
      .finally(() => (this.lullEnds = performance.now() + LULL_MS)));
    const wait = async () => {
      if (encodings.isPrompt && unread <= FEW_SENTENCES) encodings.isPrompt = await endsWithin(GRACE_MS, read);
    };
    return { soon: wait(), read };
  }

  private async run(): Promise<void> {
    let newsDue = performance.now() + NEWS_MS;
    let hasNews = false;
    try {
      while (this.isWanted) {
        await letMessagesThrough();
        this.isWanted = false;
        if (await this.readRound()) hasNews = this.isWanted = true;
        if (!hasNews || (this.isWanted && performance.now() < newsDue)) continue;
        [hasNews, newsDue] = [false, performance.now() + NEWS_MS];
        this.isLong = this.isWanted;
        this.host.advanced();
      }
    } catch (error) {
      this.stop();
      this.host.failed(error);
    }
    this.running = undefined;
  }

  /** Returns whether more may have been read. An edit cuts it short, and wakes the reading again. */
  private async readRound(): Promise<boolean> {
    const analysis = await this.host.analysis();
    if (!analysis?.encodings || !analysis.judges.settings.enabled) return false;
    void this.catchUpWithEdit(analysis);
    await this.urgent;
    if (!(await analysis.complete(() => !this.isWanted))) return false;
    analysis.forgetOldSentences();
    const { signal } = this.stopper;
    const [batches, unread] = [signal.aborted ? [] : firstUnread(analysis), analysis.count("unread")];
    try {
      for (const batch of batches) {
        if (batches.length === BATCHES_A_ROUND) await this.lull();
        if (this.isWanted) break;
        // The document keeps these itself. Only a table's are asked for again, if it is reviewed.
        await analysis.read(batch, { signal, isFleeting: batch[0].paragraph.prose.question === undefined });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return batches.length > 0 && (this.isWanted || analysis.count("unread") < unread);
  }

  private async lull(): Promise<void> {
    await this.urgent;
    const left = this.lullEnds - performance.now();
    if (left > 0 && !this.isWanted) await pause(left).then(() => this.lull());
  }
}

/** A space or a full stop that is typed changes the sentences on both sides of it. */
function widened({ start, end }: Span): Span {
  return { start: Math.max(0, start - 2), end: end + 2 };
}

function firstUnread(analysis: Analysis): ParagraphSpan[][] {
  const batches: ParagraphSpan[][] = [];
  let room = 0;
  for (const section of analysis.document.markedSections) {
    for (const paragraph of analysis.totalsIn(section).unread > 0 ? section.paragraphs : []) {
      const excerpt = { paragraph, span: { start: 0, end: paragraph.prose.text.length } };
      const count = analysis.unreadIn(excerpt).length;
      if (count === 0) continue;
      if (room <= 0) {
        if (batches.length === BATCHES_A_ROUND) return batches;
        batches.push([]);
        room = BATCH_SENTENCES;
      }
      batches[batches.length - 1].push(excerpt);
      room -= count;
    }
  }
  return batches;
}
