import type { Grammar } from "../languages/grammar";
import type { Language, Lexicon } from "../lexicon/lexicon";
import { Evidence, type Situation } from "./context/evidence";
import { OpeningReader } from "./context/opening";
import { applyRules } from "./context/rules";
import { Scanner } from "./scan/scanner";
import { splitWindow, type ScannedSentence } from "./scan/split";
import { Terms, type Foreignness } from "./terms/terms";

/** Past this many words a reader starts afresh, so that its memory stays flat. */
const MOST_WORDS = 250_000;

/** Reads text as one language. It remembers the words that it has met, and nothing of any passage. */
export class LanguageReader {
  readonly openings: OpeningReader;
  private scanner: Scanner;

  constructor(
    readonly lexicon: Lexicon,
    readonly language: Language,
    readonly grammar: Grammar,
    private readonly foreignnessOf?: Foreignness,
  ) {
    this.openings = new OpeningReader(grammar);
    this.scanner = this.newScanner();
  }

  /** The sentences of a stretch of text. A long one is split as it is gone through, and never held whole. */
  split(text: string, from = 0, to = text.length): Iterable<ScannedSentence> {
    this.trim(MOST_WORDS);
    const [sentences, next] = splitWindow(text, from, to, this.scanner);
    return next === to ? sentences : this.splitRest(sentences, text, next, to);
  }

  /** Call it once for a sentence. */
  read(sentence: ScannedSentence, situation: Situation): Evidence {
    const evidence = new Evidence(sentence, situation, this.grammar.classes !== undefined, this.language !== "en");
    applyRules(evidence);
    return evidence;
  }

  trim(mostWords: number): void {
    if (this.scanner.terms.size > mostWords) this.scanner = this.newScanner();
  }

  private *splitRest(sentences: ScannedSentence[], text: string, from: number, to: number): Iterable<ScannedSentence> {
    yield* sentences;
    while (from < to) {
      this.trim(MOST_WORDS);
      [sentences, from] = splitWindow(text, from, to, this.scanner);
      yield* sentences;
    }
  }

  private newScanner(): Scanner {
    return new Scanner(new Terms(this.lexicon, this.language, this.grammar, this.foreignnessOf));
  }
}
