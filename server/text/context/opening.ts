import type { Grammar } from "../../languages/grammar";
import { entriesOf } from "../../languages/lists";
import { plainWordsOf } from "../question";
import type { ScannedSentence } from "../scan/split";
import { EDGE, type Token } from "../scan/token";
import type { Clue, Evidence } from "./evidence";

/** What a survey question adds before any word is read. */
export const WEIGHTS = { askedForComplaint: 0.25, askedForPraise: 1.1 };

/** No non-answer is longer than this. */
const LONGEST_NON_ANSWER = 80;
/** A negative word with a lower ratio than this is a complaint whatever was asked. */
const PLAIN_BLAME = 0.6;

/** What a passage's first sentence settles. */
export interface Opening {
  readonly nonAnswer: boolean;
  /** Evidence that comes from the question, and why. */
  readonly shift: number;
  readonly reason: string;
}

/** That of a passage with no tokens, too. */
export const NON_ANSWER: Opening = { nonAnswer: true, shift: 0, reason: "" };
const UNSHIFTED: Opening = { nonAnswer: false, shift: 0, reason: "" };

/** Settles from its first sentence whether a passage is an answer at all, and what its question adds. */
export class OpeningReader {
  private readonly plainLists = new Map<string, ReadonlySet<string>>();

  constructor(private readonly grammar: Grammar) {}

  /** Takes from the evidence the clues of words that only say that there is nothing to say. */
  read(text: string, { sentence, asked, clues }: Evidence): Opening {
    const isSteered = asked === "praise" || asked === "complaint";
    if (this.isNonAnswer(text, sentence, isSteered)) {
      for (const clue of clues) clue.ruleOut("it says that there is nothing to say");
      return NON_ANSWER;
    }
    if (!isSteered) return UNSHIFTED;
    const nothing = this.endOfNothing(text, sentence);
    if (!nothing && asked === "praise" && isPlainComplaint(clues)) return UNSHIFTED;
    const shift = asked === "praise" ? WEIGHTS.askedForPraise : -WEIGHTS.askedForComplaint;
    const reason = `the question asks ${asked === "praise" ? "what was good" : "what could be better"}`;
    if (!nothing) return { nonAnswer: false, shift, reason };
    for (const clue of clues) if (clue.token.start <= nothing.start) clue.ruleOut("part of a way to say nothing");
    return { nonAnswer: false, shift: -shift, reason: `${reason}, and the answer is nothing` };
  }

  /** The last token of an opening clause that says "nothing". */
  endOfNothing(text: string, { first }: ScannedSentence): Token | undefined {
    // People often run on without a comma: "Nothing you were all lovely".
    if (first.next.next !== EDGE && first.next.is("@clause") && this.isIn("nothing", first.term.key)) return first;
    let last: Token | undefined;
    let isDenial = false;
    let isOfAnything = false;
    for (let token = first; token.cue !== "Break" && token.cue !== "Contrast"; token = token.next) {
      if (token.term.isSubstantial) return undefined;
      isDenial ||= token.cue === "Negator";
      isOfAnything ||= token.is("@nothing");
      last = token;
    }
    if (!last || (isDenial && isOfAnything)) return last;
    return this.isIn("nothing", plainWordsOf(text.slice(first.start, last.end), this.grammar)) ? last : undefined;
  }

  private isIn(list: "nonAnswers" | "nothing", plainWords: string): boolean {
    const { grammar, plainLists } = this;
    if (!plainLists.has(list))
      plainLists.set(list, new Set(entriesOf(grammar[list]).map((entry) => plainWordsOf(entry, grammar))));
    return plainLists.get(list)?.has(plainWords) ?? false;
  }

  private isNonAnswer(text: string, { isSubstantial }: ScannedSentence, isSteered: boolean): boolean {
    if (text.length >= 8 && (isSubstantial || text.trim().length > LONGEST_NON_ANSWER)) return false;
    const words = plainWordsOf(text, this.grammar);
    return words === ""
      ? !isSubstantial
      : this.isIn("nonAnswers", words) || (!isSteered && this.isIn("nothing", words));
  }
}

/** "Terrible service" is no praise, whatever was asked. A bad thing named ("the pain") may be one that was mended. */
function isPlainComplaint(clues: readonly Clue[]): boolean {
  const isOpinion = ({ token, sense, value }: Clue) =>
    value < 0 && sense !== undefined && (token.traits.Insult || (sense.pos !== "n" && sense.ratio < PLAIN_BLAME));
  return clues.some(isOpinion) && clues.every(({ value }) => value <= 0);
}
