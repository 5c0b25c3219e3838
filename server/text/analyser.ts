import { LRUCache } from "lru-cache";
import { ENGLISH } from "../languages/en/grammar";
import { grammarOf, type Language } from "../languages/registry";
import type { Lexicon } from "../lexicon/lexicon";
import { NON_ANSWER, type Opening } from "./context/opening";
import { sentenceOf, visitWordsOf, wordOf, type ReadSentence } from "./detail";
import { Detector } from "./language/detector";
import type { Asked, Judgement, Passage, Sentence, WordInContext, WordVisitor } from "./passage";
import { askedIn } from "./question";
import { LanguageReader } from "./reader";
import type { ScannedSentence } from "./scan/split";
import { NO_EVIDENCE, toneOf } from "./tone";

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

type SentenceVisitor = (sentence: ReadSentence) => void;

/**
 * The tone of running text. Keep one for each lexicon, since it remembers the words that it has met.
 * A passage is one paragraph, cell or line, with whatever is not prose replaced by spaces.
 */
export class Analyser {
  private readonly english: LanguageReader;
  private readonly detector: Detector;
  private readonly readers = new Map<Language, LanguageReader>();
  private readonly questions = new LRUCache<string, Asked>({ max: 500 });

  constructor(readonly lexicon: Lexicon) {
    this.detector = new Detector(lexicon);
    this.english = new LanguageReader(lexicon, "en", ENGLISH, this.detector.foreignnessOf);
    this.readers.set("en", this.english);
  }

  /** The verdict alone, which is quicker than `analyse`. */
  judge(text: string, options: AnalysisOptions): Judgement {
    return this.read(text, options);
  }

  analyse(text: string, options: AnalysisOptions): Passage {
    const sentences: Sentence[] = [];
    let saysNothing = false;
    const judgement = this.read(text, options, (read) => {
      if (read.opening) saysNothing = read.reader.openings.endOfNothing(text, read.evidence.sentence) !== undefined;
      sentences.push(sentenceOf(read));
    });
    const marks = sentences.length === 1 ? sentences[0].marks : sentences.flatMap((sentence) => sentence.marks);
    return { ...judgement, asked: this.askedOf(options), saysNothing, marks, sentences };
  }

  wordAt(text: string, offset: number, options: AnalysisOptions): WordInContext | undefined {
    let word: WordInContext | undefined;
    this.read(text, options, (read) => (word = wordOf(read, offset) ?? word));
    return word;
  }

  /** Visits no word of a passage in an unsupported language. */
  visitWords(text: string, options: AnalysisOptions, visitor: WordVisitor): Judgement {
    return this.read(text, options, (read) => visitWordsOf(read, visitor));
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

  /** The language that a passage shows beyond doubt on its own. */
  languageOf(text: string): Language | undefined {
    const { language, isSure } = this.detector.detect(text);
    return isSure ? language : undefined;
  }

  /** Forgets the words met so far in each language that has more than this many, to keep a server's memory flat. */
  trim(mostWords: number): void {
    for (const reader of this.readers.values()) reader.trim(mostWords);
  }

  private read(text: string, options: AnalysisOptions, visit?: SentenceVisitor): Judgement {
    const { gamma, language: given = "auto" } = options;
    // Text is split as English first, which nearly always stands.
    const asEnglish = given === "auto" ? this.english.split(text) : undefined;
    const language = asEnglish ? this.detect(text, asEnglish, options.prior) : given;
    if (language !== "en" && !this.lexicon.languages.includes(language)) {
      let unsupportedWords = 0;
      for (const { words } of this.english.split(text)) unsupportedWords += words;
      return {
        label: "unsupported",
        score: 0,
        mixed: false,
        language,
        nonAnswer: false,
        ...NO_EVIDENCE,
        unsupportedWords,
      };
    }

    const reader = this.readerOf(language);
    const asked = this.askedOf(options);
    const tally = { positive: 0, negative: 0, words: 0 };
    let isTechnical = options.technical ?? false;
    let opening: Opening | undefined;
    for (const sentence of language === "en" && Array.isArray(asEnglish)
      ? (asEnglish as ScannedSentence[])
      : reader.split(text)) {
      isTechnical ||= sentence.isTechnical;
      const evidence = reader.read(sentence, { gamma, asked, isTechnical });
      const opened = opening ? undefined : (opening = reader.openings.read(text, evidence));
      if (opened) count(tally, opened.shift);
      for (const { value } of evidence.clues) count(tally, value);
      tally.words += sentence.words;
      visit?.({ text, reader, evidence, opening: opened });
    }
    const { nonAnswer, shift } = opening ?? NON_ANSWER;
    const { label, score, mixed } = toneOf(tally, shift);
    const { positive, negative, words } = tally;
    return { label, score, mixed, language, nonAnswer, positive, negative, words, unsupportedWords: 0 };
  }

  /** No detector is asked about text whose words are mostly English. */
  private detect(text: string, sentences: Iterable<ScannedSentence>, prior = "en"): Language {
    let foreignness = 0;
    for (const sentence of sentences) foreignness += sentence.foreignness;
    return foreignness > 0 || prior !== "en" ? this.detector.detect(text, prior).language : "en";
  }

  private readerOf(language: Language): LanguageReader {
    let reader = this.readers.get(language);
    if (!reader) {
      reader = new LanguageReader(this.lexicon, language, grammarOf(language));
      this.readers.set(language, reader);
    }
    return reader;
  }

  private askedOf({ asked, question }: AnalysisOptions): Asked | undefined {
    return asked ?? (question ? this.askedBy(question) : undefined);
  }
}

function count(tally: { positive: number; negative: number }, value: number): void {
  if (value > 0) tally.positive += value;
  else tally.negative -= value;
}
