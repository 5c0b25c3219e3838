import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { Pace } from "../../corpus/pace";
import type { Prose } from "../../formats/block";
import type { Language } from "../../lexicon/lexicon";
import type { Mark, Sentence, Tally } from "../../text/passage";
import type { Judges } from "../context";
import type { ProseDocument } from "./document";
import type { Paragraph, Section } from "./section";

const REMEMBERED_CHARACTERS = 500_000;
const NONE: readonly never[] = [];

/** What is kept of a paragraph's passage. */
export interface Findings extends Tally {
  readonly analysis: Analysis;
  /** Those that the settings show. */
  readonly marks: readonly Mark[];
  /** The lowest ratio among the marks. */
  readonly surest: number;
  readonly negativeSentences: readonly Pick<Sentence, "start" | "end" | "score">[];
  readonly unsupported: Language | undefined;
}

export function optionsFor({ options }: Judges, { question, technical }: Pick<Prose, "question" | "technical">) {
  return { gamma: options.gamma, language: options.language, question, technical };
}

/** One document as one judges finds it. Each paragraph is analysed when first needed. */
export class Analysis {
  /** An edit makes new paragraphs of those around it, and this spares analysing them again. */
  private readonly byText = new LRUCache<string, Findings>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, key) => key.length + 100,
  });

  constructor(
    readonly document: ProseDocument,
    readonly judges: Judges,
  ) {}

  of(paragraph: Paragraph): Findings {
    if (this.knows(paragraph)) return paragraph.memo as Findings;
    // The key is a copy, so it does not keep alive the text that the paragraph was sliced from.
    // It leaves out `technical`, which is the same throughout a document.
    const key = `${paragraph.prose.question ?? ""}\0${paragraph.prose.text}`;
    let findings = this.byText.get(key);
    if (!findings) this.byText.set(key, (findings = this.analyse(paragraph.prose)));
    return (paragraph.memo = findings);
  }

  /** The lowest ratio among a section's marks. */
  surestIn(section: Section): number {
    if (!this.knows(section)) {
      const surest = section.paragraphs.reduce((lowest, one) => Math.min(lowest, this.of(one).surest), Infinity);
      section.memo = { analysis: this, surest };
    }
    return (section.memo as Findings).surest;
  }

  /** Analyses all that is left. Returns false if the document is edited or given up meanwhile. */
  async complete(isWanted: () => boolean): Promise<boolean> {
    const { revision, markedSections } = this.document;
    const unread = markedSections.filter((section) => !this.knows(section));
    const isCurrent = () => this.document.revision === revision && isWanted();
    return (await inTurns(this.steps(unread), (step) => step(), isCurrent)) && isCurrent();
  }

  /** A paragraph at a time, since one section may be a whole line of many megabytes. */
  private *steps(sections: readonly Section[]): Generator<() => unknown> {
    for (const section of sections) {
      for (const paragraph of section.paragraphs) yield () => this.of(paragraph);
      yield () => this.surestIn(section);
    }
  }

  private knows({ memo }: Paragraph | Section): boolean {
    return (memo as Findings | undefined)?.analysis === this;
  }

  private analyse(prose: Paragraph["prose"]): Findings {
    const passage = this.judges.analyser.analyse(prose.text, optionsFor(this.judges, prose));
    const marks = shownMarks(passage.marks, this.judges);
    const negative = prose.quoted ? NONE : passage.sentences.filter(({ label }) => label === "negative");
    return {
      analysis: this,
      positive: passage.positive,
      negative: passage.negative,
      words: passage.words,
      marks: marks.length > 0 ? marks : NONE,
      surest: marks.reduce((lowest, { ratio }) => Math.min(lowest, ratio), Infinity),
      negativeSentences: negative.length > 0 ? negative.map(({ start, end, score }) => ({ start, end, score })) : NONE,
      unsupported: passage.label === "unsupported" ? passage.language : undefined,
    };
  }
}

export function shownMarks(marks: readonly Mark[], { settings }: Judges): readonly Mark[] {
  return settings.show === "all" ? marks : marks.filter(({ effect }) => effect === "negative");
}

/** Visits each item without holding up other messages. Returns false if it was given up. */
export async function inTurns<T>(items: Iterable<T>, visit: (item: T) => unknown, isWanted: () => boolean) {
  const pace = new Pace();
  for (const item of items) {
    if (pace.isDue) {
      // The connection takes two turns of the event loop to read a message and act on it, and more to reply.
      for (let turn = 0; turn < 7; turn++) await nextTurn();
      await pace.pause("", 0);
      if (!isWanted()) return false;
    }
    visit(item);
  }
  return true;
}
