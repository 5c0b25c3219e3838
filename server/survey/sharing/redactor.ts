import type { Lexicon } from "../../lexicon/lexicon";
import type { Span } from "../../text/passage";
import type { JudgedAnswer } from "../judged";
import { identifiersIn, type Secret } from "./identifiers";
import { type NameFound, namesIn } from "./names";

const WORDS = /[\p{L}\p{M}]+/gu;
/** So much is read on either side of an excerpt, for what it shows about the words inside. */
const CONTEXT = 200;

/** A group called "IT" is not the word "it". */
const SHORT_NAME = 3;

type Written = Pick<JudgedAnswer, "text" | "language">;

/** Takes out of respondents' words whatever could tell who wrote them, or whom they mean. */
export class Redactor {
  private readonly publicWords: ReadonlySet<string>;
  /** Tagging is slow, and one answer may be a candidate for several themes and questions. */
  private readonly names = new Map<string, NameFound[]>();
  private readonly hidden: readonly RegExp[];

  /** `shown` are texts that the report shows anyway, and `hidden` the names of groups too small to show. */
  constructor(
    private readonly lexicon: Lexicon,
    { shown = [], hidden = [] }: { shown?: readonly string[]; hidden?: readonly string[] } = {},
  ) {
    this.publicWords = new Set(shown.join(" ").toLowerCase().match(WORDS));
    this.hidden = hidden
      .filter((name) => /\p{L}{2}/u.test(name))
      .map(
        (name) =>
          new RegExp(
            `(?<!\\p{L})${name.replace(/[^\p{L}\p{M}\d]+/gu, "\\P{L}+")}(?!\\p{L})`,
            name.length > SHORT_NAME ? "giu" : "gu",
          ),
      );
  }

  /** A span of an answer, with each secret named in brackets in its place. */
  redact({ text, language }: Written, { start, end }: Span = { start: 0, end: text.length }) {
    const from = Math.max(0, start - CONTEXT);
    const around = text.slice(from, end + CONTEXT);
    const groups = this.hidden.flatMap((pattern) => [...around.matchAll(pattern)]);
    const secrets: Secret[] = [
      ...identifiersIn(around),
      ...this.namesIn(around, language),
      ...groups.map(({ index, 0: name }) => ({ kind: "name" as const, start: index, end: index + name.length })),
    ];
    const inside = secrets.filter((secret) => secret.end > start - from && secret.start < end - from);
    return { text: without(around, inside, start - from, end - from), secrets: inside.length };
  }

  /** A theme's name, less any word that is a person's name in the answers that have the theme. */
  redactName(name: string, answers: readonly Written[]): string {
    const people = answers.flatMap(({ text, language }) =>
      this.namesIn(text.slice(0, 5 * CONTEXT), language)
        .filter(({ isPerson }) => isPerson)
        .map(({ start, end }) => text.slice(start, end).toLowerCase()),
    );
    const isPerson = (word: string) => {
      // "Bill" and "mark" are more often a theme's subject than its culprit.
      const isVerb = this.lexicon.readings(word, "en").some(({ pos }) => pos === "v");
      return people.filter((one) => one === word).length > (isVerb ? answers.length / 2 : 0);
    };
    const names = [...name.matchAll(WORDS)]
      .filter(([word]) => isPerson(word.toLowerCase()))
      .map(({ index, 0: word }) => ({ kind: "name" as const, start: index, end: index + word.length }));
    return without(name, [...identifiersIn(name), ...names], 0, name.length);
  }

  private namesIn(text: string, language: string): NameFound[] {
    const key = `${language} ${text}`;
    const found = this.names.get(key) ?? namesIn(text, language, this.lexicon, (word) => this.publicWords.has(word));
    this.names.set(key, found);
    return found;
  }
}

/** Secrets that overlap or adjoin become one, of the first one's kind. */
function without(text: string, secrets: readonly Secret[], from: number, to: number): string {
  let [result, at] = ["", from];
  for (const { start, end, kind } of secrets.toSorted((a, b) => a.start - b.start)) {
    const between = text.slice(at, Math.max(at, start));
    if (result === "" || !/^[ .'’-]{0,2}$/.test(between) || between === ". ") result += `${between}[${kind}]`;
    at = Math.max(at, end);
  }
  return (result + text.slice(at, Math.max(at, to))).replace(/\s+/g, " ").trim();
}
