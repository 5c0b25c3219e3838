import { LRUCache } from "lru-cache";
import type { EncodeOptions } from "../../sentence/encoder";
import { decide, LONGEST_PASSAGE, sentencesToEncode, textOf } from "../../sentence/verdict";
import type { AnalysisOptions } from "../../text/analyser";
import type { Span } from "../../text/passage";
import type { Judges } from "../context";
import { type Appraisal, appraisalOf, type JudgedPassage, type SectionTotals, totalsOf } from "./appraisal";
import type { ProseDocument } from "./document";
import { DocumentEncodings } from "./encodings";
import { Priors } from "./priors";
import { type Paragraph, type Section, sentencesAt, type ParagraphSpan } from "./section";
import { inTurns } from "./turns";

const REMEMBERED_CHARACTERS = 200_000;
/** The encodings of sentences that are gone are dropped once there are this many, and a fifth as many as remain. */
const SPARE_ENCODINGS = 300;

interface Memo<Value> {
  readonly analysis: Analysis;
  readonly prior: string | undefined;
  readonly value: Value;
}

/**
 * One document as one set of judges finds it. A paragraph is walked when first needed, and decided with whatever the
 * model has read of it so far. Only `read` runs the model.
 */
export class Analysis {
  readonly encodings: DocumentEncodings | undefined;
  private readonly priors: Priors;
  /** An edit makes new paragraphs of those around it, and this spares analysing them again. */
  private readonly byText = new LRUCache<string, Appraisal>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, key) => key.length + 100,
  });

  /** It takes over all that still holds from the analysis `before` it. */
  constructor(
    readonly document: ProseDocument,
    readonly judges: Judges,
    before?: Analysis,
  ) {
    const { encoder, analyser } = judges;
    this.encodings =
      encoder && (before?.encodings?.encoder === encoder ? before.encodings : new DocumentEncodings(encoder));
    this.priors = before?.priors.analyser === analyser ? before.priors : new Priors(document, analyser);
  }

  optionsFor(paragraph: Paragraph): AnalysisOptions {
    const { question, technical } = paragraph.prose;
    return { question, technical, prior: this.priorOf(paragraph), ...this.judges.options };
  }

  of(paragraph: Paragraph): Appraisal {
    const prior = this.priorOf(paragraph);
    const known = this.recall<Appraisal>(paragraph, prior);
    if (known) return known;
    // The key is a copy, so it does not keep alive the text that the paragraph was sliced from.
    const { question, quoted, technical, text } = paragraph.prose;
    const key = [question, quoted, technical, prior, text].join("\0");
    const value = this.byText.get(key) ?? this.appraise(paragraph);
    if (!value.sentences.some(({ isUnread }) => isUnread)) this.byText.set(key, value);
    paragraph.memo = { analysis: this, prior, value };
    return value;
  }

  totalsIn(section: Section): SectionTotals {
    const known = this.recallTotals(section);
    if (known) return known;
    const value = totalsOf(section.paragraphs.map((paragraph) => this.of(paragraph)));
    section.memo = { analysis: this, prior: this.priorOf(section.paragraphs.at(0)), value };
    return value;
  }

  /** Of the whole document. It is quick once that is `complete`. */
  count(what: "sentences" | "unread"): number {
    return this.document.markedSections.reduce((sum, section) => sum + this.totalsIn(section)[what], 0);
  }

  /** A paragraph in full, as it stands now. It is final where it has been `read`. Its encodings have no vectors. */
  passageOf(paragraph: Paragraph, gamma = this.judges.options.gamma): JudgedPassage {
    const { text, quoted, question } = paragraph.prose;
    const { encodings, judges } = this;
    const passage = judges.analyser.analyse(text, { ...this.optionsFor(paragraph), gamma });
    if (!encodings || this.isTooLong(paragraph)) return passage;
    // Neither a quotation nor a survey's answer is the writer's own.
    const isExcused = quoted || question !== undefined ? () => true : judges.isExcused;
    const encodingOf = (sentence: string) => encodings.get(sentence) ?? encodings.borrow(sentence);
    const found = new Map(sentencesToEncode(text, passage, encodings.encoder).map((one) => [one, encodingOf(one)]));
    if (found.size > 0 && ![...found.values()].some(Boolean)) return passage;
    return decide(text, passage, encodings.encoder, (sentence) => found.get(sentence), { isExcused });
  }

  /** For the model, so it is left to the walk. */
  isTooLong({ prose }: Paragraph): boolean {
    return this.encodings !== undefined && prose.text.length > LONGEST_PASSAGE;
  }

  unreadIn({ paragraph, span }: ParagraphSpan): string[] {
    return sentencesAt(this.of(paragraph).sentences, span)
      .filter(({ isUnread }) => isUnread)
      .map((sentence) => textOf(paragraph.prose.text, sentence));
  }

  /** Has the model read the sentences that touch these excerpts. Returns whether that changed anything. */
  async read(excerpts: readonly ParagraphSpan[], options: EncodeOptions): Promise<boolean> {
    const unread = excerpts.filter((excerpt) => this.unreadIn(excerpt).length > 0);
    const sentences = unread.flatMap((excerpt) => this.unreadIn(excerpt));
    if (sentences.length === 0 || !(await this.encodings?.read(sentences, options))) return false;
    for (const { paragraph } of unread) paragraph.memo = paragraph.section.memo = undefined;
    return true;
  }

  /** Walks all that is left. Returns false if the document is edited or given up meanwhile. */
  async complete(isWanted: () => boolean): Promise<boolean> {
    const { revision, markedSections } = this.document;
    const isCurrent = () => this.document.revision === revision && isWanted();
    return (await inTurns(this.steps(markedSections), (step) => step(), isCurrent)) && isCurrent();
  }

  /** Call before a span of the document is replaced. */
  noteEdit(span: Span): void {
    for (const at of this.encodings?.size ? new Set([span.start, span.end]) : []) {
      for (const { paragraph, span: place } of this.document.excerpts({ start: at, end: at }))
        for (const sentence of sentencesAt(this.of(paragraph).sentences, place))
          this.encodings?.noteEdit(textOf(paragraph.prose.text, sentence));
    }
  }

  /** Keeps memory flat over any number of edits. Call once it is `complete`. */
  forgetOldSentences(): void {
    if (!this.encodings || this.encodings.size < 1.2 * this.count("sentences") + SPARE_ENCODINGS) return;
    const textsOf = (paragraph: Paragraph) =>
      this.of(paragraph).sentences.map((sentence) => textOf(paragraph.prose.text, sentence));
    this.encodings.keepOnly(this.document.paragraphs().flatMap(textsOf));
    this.byText.clear();
  }

  /** A paragraph at a time, since one section may be a whole line of many megabytes. */
  private *steps(sections: readonly Section[]): Generator<() => unknown> {
    for (const section of sections) {
      if (section.memo && this.recallTotals(section)) continue;
      for (const paragraph of section.paragraphs) yield () => this.of(paragraph);
      yield () => this.totalsIn(section);
    }
  }

  private priorOf(paragraph: Paragraph | undefined): string | undefined {
    return paragraph && this.judges.options.language === "auto" ? this.priors.of(paragraph) : undefined;
  }

  /** The priors of a section's later paragraphs can change only with that of its first. */
  private recallTotals(section: Section): SectionTotals | undefined {
    return this.recall(section, this.priorOf(section.paragraphs.at(0)));
  }

  private recall<Value>(holder: Paragraph | Section, prior: string | undefined): Value | undefined {
    const memo = holder.memo as Memo<Value> | undefined;
    return memo?.analysis === this && memo.prior === prior ? memo.value : undefined;
  }

  private appraise(paragraph: Paragraph): Appraisal {
    const { encodings } = this;
    const { text } = paragraph.prose;
    const passage = this.passageOf(paragraph);
    const wanted = encodings && !this.isTooLong(paragraph) ? sentencesToEncode(text, passage, encodings.encoder) : [];
    const unread = new Set(wanted.filter((sentence) => !encodings?.has(sentence)));
    return appraisalOf(passage, this.judges.settings, (one) => unread.size > 0 && unread.has(textOf(text, one)));
  }
}
