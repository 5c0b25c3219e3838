import { LRUCache } from "lru-cache";
import type { Language, Lexicon } from "../lexicon/lexicon";
import { sentenceOf, visitWordsOf, wordOf } from "./detail";
import { ENGLISH } from "../languages/en/grammar";
import { grammarOf } from "../languages/registry";
import { Detector } from "./language/detector";
import type { Asked, Judgement, Passage, Sentence, WordInContext, WordVisitor } from "./passage";
import { askedIn } from "./question";
import { Reader, type SentenceVisitor } from "./reader";
import { toneOf } from "./tone";

export interface AnalysisOptions {
  readonly gamma: number;
  /** "auto", the default, finds it for each passage. */
  readonly language?: Language;
  /** The language of its document or column, which settles a text too short to tell. English by default. */
  readonly prior?: Language;
  /** What the passage answers. */
  readonly question?: string;
  /** What the passage was asked for, in place of what `question` seems to ask. */
  readonly asked?: Asked;
  /** It is known to be programmers' writing, as a commit message is. Otherwise its words must show that. */
  readonly technical?: boolean;
}

/**
 * The tone of running text. Keep one for each lexicon, since it remembers the words that it has met.
 * A passage is one paragraph, cell or line, with whatever is not prose replaced by spaces.
 */
export class Analyser {
  private readonly english: Reader;
  private readonly detector: Detector;
  private readonly readers = new Map<Language, Reader>();
  private readonly questions = new LRUCache<string, Asked>({ max: 500 });

  constructor(readonly lexicon: Lexicon) {
    this.detector = new Detector(lexicon);
    this.english = new Reader(lexicon, "en", ENGLISH);
    this.readers.set("en", this.english);
  }

  /** The verdict alone, which is several times quicker than `analyse`. */
  judge(text: string, options: AnalysisOptions): Judgement {
    return this.read(text, options);
  }

  analyse(text: string, options: AnalysisOptions): Passage {
    let sentences: Sentence[] = [];
    let saysNothing = false;
    const visit = (reader: Reader) => {
      if (reader.isFirstSentence) saysNothing = reader.opening.endOfNothing(text) > 0;
      sentences.push(sentenceOf(reader, text));
    };
    const judgement = this.read(text, options, visit, () => (sentences = []));
    const marks = sentences.length === 1 ? sentences[0].marks : sentences.flatMap((sentence) => sentence.marks);
    return { ...judgement, asked: this.askedOf(options), saysNothing, marks, sentences };
  }

  wordAt(text: string, offset: number, options: AnalysisOptions): WordInContext | undefined {
    let word: WordInContext | undefined;
    const visit = (reader: Reader) => (word = wordOf(reader, text, offset) ?? word);
    this.read(text, options, visit, () => (word = undefined));
    return word;
  }

  /**
   * Visits no word of a passage in an unsupported language. The visitor must not call this analyser. A caller that can
   * `discard` what it has been shown, should the text prove foreign, spares a first reading to settle the language.
   */
  visitWords(text: string, options: AnalysisOptions, visitor: WordVisitor, discard?: () => void): Judgement {
    const judgement = isAutomatic(options) && !discard ? this.read(text, options) : undefined;
    if (judgement?.label === "unsupported") return judgement;
    const settled = judgement ? { ...options, language: judgement.language } : options;
    return this.read(text, settled, (reader) => visitWordsOf(reader, visitor), discard);
  }

  /** The language that a passage shows beyond doubt, whatever stands around it. Priors are made from these. */
  languageOf(text: string): Language | undefined {
    const { language, isSure } = this.detector.detect(text);
    return isSure ? language : undefined;
  }

  /** Forgets the words met so far in each language that has more than this many, to keep a server's memory flat. */
  trim(mostWords: number): void {
    for (const reader of this.readers.values()) reader.trim(mostWords);
  }

  /** Text is read as English first, which nearly always stands. `discard` is called where it does not. */
  private read(text: string, options: AnalysisOptions, visit?: SentenceVisitor, discard?: () => void): Judgement {
    let { language = "auto" } = options;
    if (language === "auto") {
      const english = this.readIn(this.english, text, options, visit);
      const isInDoubt = (options.prior ?? "en") !== "en" || this.english.unknownWords > 0;
      language = isInDoubt ? this.detector.detect(text, options.prior).language : "en";
      if (language === "en") return english;
      discard?.();
    }
    if (this.lexicon.languages.includes(language)) return this.readIn(this.readerOf(language), text, options, visit);
    return {
      label: "unsupported",
      score: 0,
      mixed: false,
      language,
      nonAnswer: false,
      positive: 0,
      negative: 0,
      words: 0,
      unsupportedWords: this.english.words,
    };
  }

  private readIn(reader: Reader, text: string, options: AnalysisOptions, visit?: SentenceVisitor): Judgement {
    reader.read(text, options.gamma, this.askedOf(options), options.technical ?? false, visit);
    const { language, positive, negative, words } = reader;
    const { nonAnswer, prior } = reader.opening;
    const { label, score, mixed } = toneOf(reader, prior);
    return { label, score, mixed, language, nonAnswer, positive, negative, words, unsupportedWords: 0 };
  }

  private readerOf(language: Language): Reader {
    let reader = this.readers.get(language);
    if (!reader) this.readers.set(language, (reader = new Reader(this.lexicon, language, grammarOf(language))));
    return reader;
  }

  private askedOf({ asked, question }: AnalysisOptions): Asked | undefined {
    return asked ?? (question ? this.askedBy(question) : undefined);
  }

  /** How a question is read. It has a language of its own, which need not be its answers'. */
  askedBy(question: string): Asked {
    let asked = this.questions.get(question);
    if (!asked) {
      const { language, label } = this.read(question, { gamma: 1 });
      asked = label === "unsupported" ? "anything" : askedIn(question, this.readerOf(language).grammar);
      this.questions.set(question, asked);
    }
    return asked;
  }
}

function isAutomatic({ language }: AnalysisOptions): boolean {
  return language === undefined || language === "auto";
}
