import type { Language } from "../languages/registry";
import { NON_ANSWER, type Opening } from "./context/opening";
import type { ReadSentence } from "./detail";
import type { Asked, Judgement } from "./passage";
import type { LanguageReader } from "./reader";
import type { ScannedSentence } from "./scan/split";
import { toneOf } from "./tone";

export type SentenceVisitor = (sentence: ReadSentence) => void;

/** One passage as its sentences are read in turn, each by the reader of its own language. It is their tally. */
export class PassageReading {
  positive = 0;
  negative = 0;
  words = 0;
  private unsupportedWords = 0;
  private opening: Opening | undefined = undefined;

  constructor(
    readonly text: string,
    private readonly gamma: number,
    private readonly asked: Asked | undefined,
    private isTechnical: boolean,
    private readonly visit: SentenceVisitor | undefined,
  ) {}

  /** Returns how many words the sentences have. */
  read(reader: LanguageReader, sentences: Iterable<ScannedSentence>): number {
    const { text, gamma, asked, words: before } = this;
    for (const sentence of sentences) {
      const isTechnical = (this.isTechnical ||= sentence.isTechnical);
      const evidence = reader.read(sentence, { gamma, asked, isTechnical });
      const opening = this.opening ? undefined : (this.opening = reader.openings.read(text, evidence));
      if (opening) this.count(opening.shift);
      for (const { value } of evidence.clues) this.count(value);
      this.words += sentence.words;
      this.visit?.({ text, reader, evidence, opening });
    }
    return this.words - before;
  }

  /** For sentences in a language that we lack. Returns how many words they have. */
  passOver(sentences: Iterable<ScannedSentence>): number {
    const before = this.unsupportedWords;
    for (const { words } of sentences) this.unsupportedWords += words;
    return this.unsupportedWords - before;
  }

  judgement(language: Language): Judgement {
    const { positive, negative, words, unsupportedWords } = this;
    const { nonAnswer, shift } = this.opening ?? NON_ANSWER;
    const { label, score, mixed } = toneOf(this, shift);
    return { label, score, mixed, language, nonAnswer, positive, negative, words, unsupportedWords };
  }

  private count(value: number): void {
    if (value > 0) this.positive += value;
    else this.negative -= value;
  }
}
