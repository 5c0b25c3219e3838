import type { Heading } from "../../formats/table/layout/headings";
import type { Label, Polarity } from "../../walk/verdict";
import { type Answer, isTone, type Verdict } from "../answers/answer";
import type { Grouping } from "./groups";
import { countedAs, termIdOf } from "../themes/mention";
import { type Counts, type Driver, judgedIn, noCounts, type QuestionSummary, type Topic } from "./summary";
import type { Term, Terms } from "../themes/terms";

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
    if (this.uses.length < 3 * this.terms.count) {
      const larger = new Uint32Array(6 * this.terms.count);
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

  private usesOf(id: number, label: Label): number {
    return this.uses[3 * id + PLACES[label]] ?? 0;
  }

  private allUsesOf(id: number): number {
    return this.usesOf(id, "positive") + this.usesOf(id, "neutral") + this.usesOf(id, "negative");
  }

  private drivers(label: Polarity): Driver[] {
    // Under "What went wrong?" nearly every answer is negative, and a phrase must do better than that.
    const leastShare = Math.max(LEAST_PHRASE_SHARE, this.counts[label] / judgedIn(this.counts));
    const drivers = commonest(this.terms, MOST_DRIVERS, (id, kind) => {
      const uses = this.usesOf(id, label);
      return kind === "word" || (kind === "phrase" && uses > 1 && uses >= leastShare * this.allUsesOf(id)) ? uses : 0;
    });
    return drivers.map(({ kind, text, count }) => ({ kind, text, count }));
  }

  private topics(): Topic[] {
    const topics = commonest(this.terms, MOST_TOPICS, (id, kind) => (kind === "topic" ? this.allUsesOf(id) : 0));
    return topics.map(({ id, text }) => ({
      text,
      positive: this.usesOf(id, "positive"),
      neutral: this.usesOf(id, "neutral"),
      negative: this.usesOf(id, "negative"),
    }));
  }
}

function count(counts: Counts, { label, mixed }: Verdict): void {
  counts[label]++;
  if (mixed) counts.mixed++;
}

function commonest(terms: Terms, most: number, usesOf: (id: number, kind: Term["kind"]) => number) {
  const uses = (id: number) => usesOf(id, terms.kindOf(id));
  // Only the leaders are worth spelling out.
  const least =
    Uint32Array.from(
      terms.filter((id) => uses(id) > 1),
      uses,
    )
      .sort()
      .at(-4 * most) ?? 1;
  const ranked = terms
    .filter((id) => uses(id) >= least)
    .map((id) => ({ id, kind: terms.kindOf(id), text: terms.textOf(id), count: uses(id) }))
    .filter(({ kind, text, count }) => count > 1 || kind !== "topic" || !text.includes(" "))
    .sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1))
    .slice(0, 4 * most);
  const absorbs = (phrase: Driver, word: Driver) =>
    phrase.text.includes(" ") &&
    phrase.kind !== "word" &&
    phrase.text.split(" ").some((part) => part === word.text || part === `${word.text}s`) &&
    phrase.count >= ABSORBED_SHARE * word.count;
  return ranked.filter((word) => !ranked.some((phrase) => absorbs(phrase, word))).slice(0, most);
}
