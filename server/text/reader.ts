import type { Grammar } from "../languages/grammar";
import type { Language, Lexicon } from "../lexicon/lexicon";
import { Evidence, type Situation } from "./context/evidence";
import { OpeningReader } from "./context/opening";
import { applyRules } from "./context/rules";
import { Scanner } from "./scan/scanner";
import { splitWindow, WINDOW, type ScannedSentence } from "./scan/split";
import { Terms, type Foreignness } from "./terms/terms";

/** Past this many words a reader starts afresh, so that its memory stays flat. */
const MOST_WORDS = 250_000;

/** Reads text as one language. It remembers the words that it has met, and nothing of any passage. */
export class LanguageReader {
  readonly openings: OpeningReader;
  private readonly isRefined: boolean;
  private scanner: Scanner;

  constructor(
    readonly lexicon: Lexicon,
    readonly language: Language,
    readonly grammar: Grammar,
    private readonly foreignnessOf?: Foreignness,
  ) {
    this.openings = new OpeningReader(grammar);
    this.isRefined = grammar.classes !== undefined;
    this.scanner = this.newScanner();
  }

  /** The sentences of a stretch of text. A long one is never held whole, but split anew each time it is gone through. */
  split(text: string, from = 0, to = text.length): Iterable<ScannedSentence> {
    if (to - from > WINDOW) return { [Symbol.iterator]: () => this.splitLong(text, from, to) };
    this.trim(MOST_WORDS);
    return splitWindow(text, from, to, this.scanner).sentences;
  }

  /** Call it once for a sentence. */
  read(sentence: ScannedSentence, situation: Situation): Evidence {
    const evidence = new Evidence(sentence, situation, this.isRefined, this.language !== "en");
    applyRules(evidence);
    return evidence;
  }

  trim(mostWords: number): void {
    if (this.scanner.terms.size > mostWords) this.scanner = this.newScanner();
  }

  private *splitLong(text: string, from: number, to: number): Generator<ScannedSentence> {
    while (from < to) {
      this.trim(MOST_WORDS);
      const { sentences, next } = splitWindow(text, from, to, this.scanner);
      yield* sentences;
      from = next;
    }
  }

  private newScanner(): Scanner {
    return new Scanner(new Terms(this.lexicon, this.language, this.grammar, this.foreignnessOf));
  }
}
