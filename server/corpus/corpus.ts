import { InputError } from "../common/input-error";
import type { Lexicon, Reading } from "../lexicon/lexicon";
import type { WordName } from "../lexicon/spelling";
import { Analyser } from "../text/analyser";
import type { Word } from "../text/passage";
import { DEFAULT_GAMMA, labelOf, ratioOf } from "../walk/verdict";
import { MIN_PASSAGES } from "./settings";

/** About 300 MB of text, held in 200 MB. */
const MAX_WORDS = 50_000_000;

/** The bits of a token, below its term's number. */
export const OPPOSITE = 1;
export const STARTS_SENTENCE = 2;
export const STARTS_PASSAGE = 4;
export const TERM_SHIFT = 3;

/** Something that the texts hold: a node of the graph, an unknown word, or any other word. */
export interface CorpusTerm {
  /** As a links file would name it. */
  readonly name: WordName;
  readonly kind: "known" | "unknown" | "other";
  /** For a known word. */
  readonly reading?: Reading;
  /** For an unknown word: its uses, those in lower case, and those with a capital inside a sentence. */
  uses: number;
  lowerCase: number;
  capitalised: number;
  /** For an unknown word: some passages that use it, from all through the texts, cut short. */
  readonly examples: string[];
}

const MOST_EXAMPLES = 12;
const EXAMPLE_REACH = 60;
const MIN_SHARE = 0.1;
/** A longer document is several texts, since its far end says nothing of a word. */
const LONGEST_TEXT = 2000;

export function isLearnable(spelling: string): boolean {
  return /^[a-z][a-z0-9]{1,29}$/.test(spelling);
}

/** Texts as numbers, each word as the lexicon reads it in its sentence. Only English is kept. */
export class Corpus {
  readonly terms: CorpusTerm[] = [];
  /** Text `i` is the tokens from `textStarts[i]` up to `textStarts[i + 1]`. */
  readonly textStarts = [0];
  passages = 0;
  private buffer = new Int32Array(1 << 12);
  private size = 0;
  private readonly numbers = new Map<string, number>();
  /** For each spelling, its term where it is unmarked, its term where it is marked, and which way that one leans. */
  private readonly spellings = new Map<string, { plain: number; polar: number; sign: number }>();
  private readonly copies = new Map<number, number>();
  private readonly analyser: Analyser;

  /** `alsoUnknown` is a word to learn even if the lexicon can guess at it. */
  constructor(
    readonly lexicon: Lexicon,
    private readonly alsoUnknown?: string,
  ) {
    this.analyser = new Analyser(lexicon);
  }

  get tokens(): Int32Array {
    return this.buffer.subarray(0, this.size);
  }

  get isFull(): boolean {
    return this.size === MAX_WORDS;
  }

  /** Adds a paragraph, line or answer to the text being read. Whatever is not prose must be masked. */
  addPassage(text: string): void {
    const first = this.size;
    const sightings: [CorpusTerm, number, number, boolean][] = [];
    let previousEnd = 0;
    let isMixed = false;
    const visit = (word: Word, start: number, end: number, negated: boolean, effect: number) => {
      isMixed ||= (word.readings.at(0)?.language ?? "en") !== "en";
      if (isMixed) return;
      const described = this.spellings.get(word.spelling) ?? this.describe(word);
      const { polar, sign } = described;
      const term = this.terms[described.plain];
      const startsSentence =
        this.size === first || (start - previousEnd > 1 && /[.!?:\n]/.test(text.slice(previousEnd, start)));
      const flags = (startsSentence ? STARTS_SENTENCE : 0) | (this.size === first ? STARTS_PASSAGE : 0);
      const isName =
        term.kind === "unknown" &&
        !startsSentence &&
        word.spelling !== this.alsoUnknown &&
        /^[A-Z][a-z]/.test(text.slice(start, start + 2));
      const plain = isName ? this.numberOf("other", word.spelling) : described.plain;
      if (effect !== 0 && sign !== 0) this.push((polar << TERM_SHIFT) | flags | (effect * sign < 0 ? OPPOSITE : 0));
      else this.push((plain << TERM_SHIFT) | flags | (negated ? OPPOSITE : 0));
      if (term.kind === "unknown") sightings.push([term, start, end, isName]);
      previousEnd = end;
    };
    const { language } = this.analyser.visitWords(text, { gamma: DEFAULT_GAMMA }, visit);
    // One sentence in another language would fill the list with its everyday words.
    if (language !== "en" || isMixed || (sightings.length > 0 && this.isBoilerplate(first))) this.size = first;
    if (this.size === first) return;
    this.passages++;
    for (const [term, start, end, isName] of sightings) {
      term.uses++;
      if (text[start] >= "a") term.lowerCase++;
      if (isName) term.capitalised++;
      else keepExample(term, () => excerpt(text, start, end));
    }
  }

  endText(): void {
    const { textStarts, size } = this;
    for (let start = textStarts[textStarts.length - 1]; start < size;)
      textStarts.push((start = Math.min(size, start + LONGEST_TEXT)));
  }

  /** Whether the tokens from `first` on have been seen so often that one more copy is no evidence. */
  private isBoilerplate(first: number): boolean {
    const hash = this.buffer.subarray(first, this.size).reduce((sum, token) => Math.imul(sum ^ token, 0x01000193), 1);
    const copies = (this.copies.get(hash) ?? 0) + 1;
    this.copies.set(hash, copies);
    return copies > MIN_PASSAGES;
  }

  private push(token: number): void {
    if (this.isFull) {
      throw new InputError(`These files hold over ${MAX_WORDS / 1e6} million words; learn from a part of them.`);
    }
    if (this.size === this.buffer.length) {
      const larger = new Int32Array(Math.min(2 * this.size, MAX_WORDS));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer[this.size++] = token;
  }

  private describe({ spelling, kind, readings }: Word) {
    const isUnknown =
      spelling === this.alsoUnknown || ((kind === "unknown" || readings[0]?.isLearned) && isLearnable(spelling));
    // A guess such as "unfunny" is no node, so no link can lead to it.
    const usable = isUnknown ? [] : readings.filter((one) => one.share >= MIN_SHARE && !one.builtOn && !one.isLearned);
    const isPolar = (reading: Reading) => labelOf(reading, DEFAULT_GAMMA) !== "neutral";
    const surest = usable.filter(isPolar).sort((a, b) => ratioOf(a) - ratioOf(b))[0] as Reading | undefined;
    // A polar word that its sentence leaves unmarked, such as the "like" of "looks like", says nothing.
    const plainReading = usable[0] && !isPolar(usable[0]) ? usable[0] : undefined;
    const plain = this.numberOf(isUnknown ? "unknown" : plainReading ? "known" : "other", spelling, plainReading);
    const polar = surest ? this.numberOf("known", spelling, surest) : plain;
    const entry = { plain, polar, sign: surest ? Math.sign(surest.toNegative - surest.toPositive) : 0 };
    this.spellings.set(spelling, entry);
    return entry;
  }

  private numberOf(kind: CorpusTerm["kind"], spelling: string, reading?: Reading): number {
    const key = reading ? `${reading.node}` : `${kind} ${spelling}`;
    let number = this.numbers.get(key);
    if (number === undefined) {
      number =
        this.terms.push({
          name: { word: reading?.lemma ?? spelling, pos: reading?.pos ?? undefined },
          kind,
          reading,
          uses: 0,
          lowerCase: 0,
          capitalised: 0,
          examples: [],
        }) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }
}

/** Every use has the same chance of being kept, and the same texts give the same examples. */
function keepExample({ examples, uses }: CorpusTerm, example: () => string): void {
  const place = examples.length < MOST_EXAMPLES ? examples.length : (Math.imul(uses, 0x9e3779b1) >>> 8) % uses;
  if (place < MOST_EXAMPLES) examples[place] = example();
}

function excerpt(text: string, start: number, end: number): string {
  const before =
    start > EXAMPLE_REACH ? text.slice(start - EXAMPLE_REACH, start).replace(/^\S*\s/, "… ") : text.slice(0, start);
  const after =
    text.length - end > EXAMPLE_REACH ? text.slice(end, end + EXAMPLE_REACH).replace(/\s\S*$/, " …") : text.slice(end);
  // Going through bytes makes a copy, where a slice would keep the whole file in memory.
  return Buffer.from(
    `${before}${text.slice(start, end)}${after}`
      .replace(/\u2060/g, "")
      .replace(/[\s\ufffc]+/g, " ")
      .trim(),
  ).toString();
}
