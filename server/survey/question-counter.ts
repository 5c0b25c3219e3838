import type { Heading } from "../formats/table/header";
import type { Polarity } from "../walk/verdict";
import { type Answer, isTone, type Verdict } from "./answer";
import type { Grouping } from "./groups";
import { countedAs, termIdOf } from "./mention";
import { type Counts, type Driver, judgedIn, noCounts, type QuestionSummary, type Topic } from "./summary";
import type { Term, Terms } from "./terms";

const MOST_DRIVERS = 12;
const MOST_TOPICS = 15;
const MOST_QUOTES = 5;
const QUOTE_LENGTHS = { least: 25, most: 240 };
/** A phrase has no tone of its own, so it drives a label only if this share of the answers that use it have that label. */
const LEAST_PHRASE_SHARE = 0.75;
/** A word gives way to a phrase that accounts for this share of its uses: "car" to "car park". */
const ABSORBED_SHARE = 0.6;
const PLACES = { positive: 0, neutral: 1, negative: 2 };

/** Adds up the answers to one question, in memory that does not grow with their number. */
export class QuestionCounter {
  private readonly counts = noCounts();
  private readonly countsByValue: (Counts | undefined)[] = [];
  /** For each term, the answers that it counts for under each label. */
  private uses = new Uint32Array(0);
  private readonly quotes: Record<Polarity, { text: string; sureness: number }[]> = { positive: [], negative: [] };

  constructor(
    private readonly column: number,
    private readonly heading: Heading,
    private readonly terms: Terms,
  ) {}

  /** `value` is the `Grouper`'s number for the response, if the survey is split. */
  add(text: string, answer: Answer, verdict: Verdict, value?: number): void {
    count(this.counts, verdict);
    if (value !== undefined) count((this.countsByValue[value] ??= noCounts()), verdict);
    const { label } = verdict;
    if (!isTone(label)) return;
    if (this.uses.length < 3 * this.terms.all.length) {
      const larger = new Uint32Array(6 * this.terms.all.length);
      larger.set(this.uses);
      this.uses = larger;
    }
    for (const mention of answer.mentions) {
      const tone = countedAs(mention, label);
      if (tone) this.uses[3 * termIdOf(mention) + PLACES[tone]]++;
    }
    if (label !== "neutral" && label === answer.label && !verdict.mixed) this.offerQuote(text, label, answer.sureness);
  }

  finish(grouping?: Grouping): QuestionSummary {
    const groups = grouping?.names.map((name) => ({ name, counts: noCounts() })) ?? [];
    grouping?.groupOf.forEach((group, value) => {
      for (const [key, number] of Object.entries(this.countsByValue[value] ?? {})) {
        groups[group].counts[key as keyof Counts] += number;
      }
    });
    const eachWay = <T>(make: (label: Polarity) => T) => ({ positive: make("positive"), negative: make("negative") });
    return {
      column: this.column,
      name: this.heading.name,
      question: this.heading.question || this.heading.name,
      counts: this.counts,
      groups,
      drivers: eachWay((label) => this.drivers(label)),
      topics: this.topics(),
      quotes: eachWay((label) => this.quotes[label].map(({ text }) => text)),
    };
  }

  private offerQuote(text: string, label: Polarity, sureness: number): void {
    const quotes = this.quotes[label];
    if (text.length < QUOTE_LENGTHS.least || text.length > QUOTE_LENGTHS.most) return;
    if (quotes.length === MOST_QUOTES && sureness <= quotes[MOST_QUOTES - 1].sureness) return;
    if (quotes.some((quote) => quote.text === text)) return;
    quotes.push({ text, sureness });
    quotes.sort((a, b) => b.sureness - a.sureness).splice(MOST_QUOTES);
  }

  private usesOf({ id, text }: Term): Topic {
    const [positive = 0, neutral = 0, negative = 0] = this.uses.subarray(3 * id, 3 * id + 3);
    return { text, positive, neutral, negative };
  }

  private drivers(label: Polarity): Driver[] {
    const usesFor = (term: Term) => this.uses[3 * term.id + PLACES[label]] ?? 0;
    // Under "What went wrong?" nearly every answer is negative, and a phrase must do better than that.
    const leastShare = Math.max(LEAST_PHRASE_SHARE, this.counts[label] / judgedIn(this.counts));
    const drives = (term: Term) =>
      term.kind === "word" ||
      (term.kind === "phrase" && usesFor(term) > 1 && usesFor(term) >= leastShare * judgedIn(this.usesOf(term)));
    const terms = commonest(this.terms.all.filter(drives), usesFor, MOST_DRIVERS);
    return terms.map((term) => ({ kind: term.kind, text: term.text, count: usesFor(term) }));
  }

  private topics(): Topic[] {
    const mentions = ({ id }: Term) => this.uses[3 * id] + this.uses[3 * id + 1] + this.uses[3 * id + 2] || 0;
    const isTopic = (term: Term) => term.kind === "topic" && (mentions(term) > 1 || !term.text.includes(" "));
    return commonest(this.terms.all.filter(isTopic), mentions, MOST_TOPICS).map((term) => this.usesOf(term));
  }
}

function count(counts: Counts, { label, mixed }: Verdict): void {
  counts[label]++;
  if (mixed) counts.mixed++;
}

function commonest(terms: readonly Term[], uses: (term: Term) => number, most: number): Term[] {
  const ranked = terms
    .filter((term) => uses(term) > 0)
    .sort((a, b) => uses(b) - uses(a) || (a.text < b.text ? -1 : 1))
    .slice(0, 4 * most);
  const absorbs = (phrase: Term, word: Term) =>
    phrase.text.includes(" ") &&
    phrase.kind !== "word" &&
    phrase.text.split(" ").some((part) => part === word.text || part === `${word.text}s`) &&
    uses(phrase) >= ABSORBED_SHARE * uses(word);
  return ranked.filter((word) => !ranked.some((phrase) => absorbs(phrase, word))).slice(0, most);
}
