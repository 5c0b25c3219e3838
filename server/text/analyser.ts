import { LRUCache } from "lru-cache";
import { ENGLISH } from "../languages/en/grammar";
import { grammarOf, type Language } from "../languages/registry";
import type { Lexicon } from "../lexicon/lexicon";
import { sentenceOf, visitWordsOf, wordOf } from "./detail";
import { Detector } from "./language/detector";
import { startOf } from "./language/sample";
import { isPlainlyEnglish, isSurelyEnglish, type LanguageStretch, stretchesOf } from "./language/stretches";
import type { Asked, Judgement, Mark, Passage, Sentence, WordInContext, WordVisitor } from "./passage";
import { PassageReading, type SentenceVisitor } from "./passage-reading";
import { askedIn } from "./question";
import { LanguageReader } from "./reader";
import type { ScannedSentence } from "./scan/split";

export interface AnalysisOptions {
  readonly gamma: number;
  /** "auto", the default, finds it for each sentence. */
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
  private readonly english: LanguageReader;
  private readonly detector: Detector;
  private readonly readers = new Map<Language, LanguageReader>();
  private readonly questions = new LRUCache<string, Asked>({ max: 16_384 });

  constructor(readonly lexicon: Lexicon) {
    this.detector = new Detector(lexicon);
    this.english = new LanguageReader(lexicon, "en", ENGLISH, this.detector.foreignnessOf);
    this.readers.set("en", this.english);
  }

  /** The verdict alone, which is quicker than `analyse`. */
  judge(text: string, options: AnalysisOptions): Judgement {
    return this.read(text, options);
  }

  /** The same, or undefined where the passage's language would need a closer look. */
  judgeIfPlain(text: string, options: AnalysisOptions): Judgement | undefined {
    if ((options.language ?? "auto") !== "auto") return this.read(text, options);
    const sentences = this.english.split(text);
    return isPlainlyEnglish(sentences, options.prior ?? "en") ? this.readEnglish(text, sentences, options) : undefined;
  }

  analyse(text: string, options: AnalysisOptions): Passage {
    const sentences: Sentence[] = [];
    let saysNothing = false;
    const judgement = this.read(text, options, (read) => {
      if (read.opening) saysNothing = read.reader.openings.endOfNothing(text, read.evidence.sentence) !== undefined;
      sentences.push(sentenceOf(read));
    });
    const marks: Mark[] = [];
    for (const sentence of sentences) for (const mark of sentence.marks) marks.push(mark);
    // Spreading the judgement into a new object would take Node 20 as long as reading the passage.
    return Object.assign(judgement, { asked: this.askedOf(options), saysNothing, marks, sentences });
  }

  wordAt(text: string, offset: number, options: AnalysisOptions): WordInContext | undefined {
    let word: WordInContext | undefined;
    this.read(text, options, (read) => (word = wordOf(read, offset) ?? word));
    return word;
  }

  /** Visits no word of a sentence in an unsupported language. */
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
    if (isSurelyEnglish(this.english.split(startOf(text)))) return "en";
    const { language, isSure } = this.detector.detect(text);
    return isSure ? language : undefined;
  }

  /** Forgets the words met so far in each language that has more than this many, to keep a server's memory flat. */
  trim(mostWords: number): void {
    for (const reader of this.readers.values()) reader.trim(mostWords);
  }

  private read(text: string, options: AnalysisOptions, visit?: SentenceVisitor): Judgement {
    const { language = "auto", prior = "en" } = options;
    if (language !== "auto")
      return this.readStretches(this.readingOf(text, options, visit), [{ start: 0, end: text.length, language }]);

    // Text is split as English first, which nearly always stands.
    const sentences = this.english.split(text);
    if (!isPlainlyEnglish(sentences, prior)) {
      const stretches = stretchesOf(text, sentences, prior, this.detector);
      if (stretches.some((stretch) => stretch.language !== "en"))
        return this.readStretches(this.readingOf(text, options, visit), stretches);
    }
    return this.readEnglish(text, sentences, options, visit);
  }

  private readingOf(text: string, options: AnalysisOptions, visit: SentenceVisitor | undefined): PassageReading {
    return new PassageReading(text, options.gamma, this.askedOf(options), options.technical ?? false, visit);
  }

  private readEnglish(
    text: string,
    sentences: Iterable<ScannedSentence>,
    options: AnalysisOptions,
    visit?: SentenceVisitor,
  ): Judgement {
    const reading = this.readingOf(text, options, visit);
    reading.read(this.english, sentences);
    return reading.judgement("en");
  }

  /** A passage's language is that of most of its words. */
  private readStretches(reading: PassageReading, stretches: readonly LanguageStretch[]): Judgement {
    const counts = new Map<Language, number>();
    for (const { start, end, language } of stretches) {
      const reader = this.lexicon.languages.includes(language) ? this.readerOf(language) : undefined;
      const sentences = (reader ?? this.english).split(reading.text, start, end);
      const words = reader ? reading.read(reader, sentences) : reading.passOver(sentences);
      counts.set(language, (counts.get(language) ?? 0) + words);
    }
    let { language } = stretches[0];
    for (const [other, count] of counts) if (count > (counts.get(language) ?? 0)) language = other;
    const judgement = reading.judgement(language);
    if (this.lexicon.languages.includes(language)) return judgement;
    return { ...judgement, label: "unsupported", score: 0, mixed: false, nonAnswer: false };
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
