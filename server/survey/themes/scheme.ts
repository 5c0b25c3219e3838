import type { AnswerReading, Clause } from "../answers/reading";
import { placeOfHighest } from "../answers/vectors";
import type { Theme } from "../judged";
import type { RuledAnswer } from "../judging/rulings";
import { comparable } from "../store";
import { Coder } from "./coder";
import { type Frame, linesOf } from "./frame";
import { CLEAR_MATCH, LIKELY_MATCH, Matcher } from "./matcher";
import type { Profiles } from "./profiles";

const MOST_IN_A_CLAUSE = 3;
/** What must be left of a score for a clause to have another theme. */
const LEFT_FOR_ANOTHER = 0.32;
const TOO_VAGUE = 0.5;
const MOST_CODED = 5000;
const NONE: readonly never[] = [];

export interface ThemeMatch {
  readonly theme: string;
  /** Its place among the answer's clauses. */
  readonly clause: number;
  readonly typicality: number;
}

/** For each theme, the clause's score, and which of the theme's lines gave it. */
interface Scored {
  readonly scores: Float64Array;
  readonly lines: readonly number[];
}

export function hasSubject({ vagueness, terms }: Clause): boolean {
  return terms.length > 0 && vagueness < TOO_VAGUE;
}

/** Puts answers in themes. The result for one answer depends on the codebook and the coded answers, and on no other. */
export class Scheme {
  readonly themes: readonly Theme[];
  private readonly places: ReadonlyMap<string, number>;
  /** The theme of each line. Deleted ones come after the others. */
  private readonly owners: readonly number[];
  private readonly size: number;
  private readonly matcher: Matcher;
  private readonly coder?: Coder;
  private readonly known = new WeakMap<AnswerReading, readonly ThemeMatch[]>();

  /** The profiles are of `linesOf(frame)`. */
  constructor(frame: Frame, { profiles, background }: Profiles, ruled: readonly RuledAnswer[]) {
    this.themes = frame.themes.map(({ name, description }) => ({ name, description }));
    this.places = new Map(this.themes.map(({ name }, place) => [comparable(name), place]));
    this.owners = linesOf(frame).map(({ owner }) => owner);
    this.size = frame.themes.length + frame.deleted.length;
    this.matcher = new Matcher(profiles);
    const examples = ruled.slice(0, MOST_CODED).map(({ reading, themes, isFullyCoded = false }) => {
      const scores = new Float64Array(this.size);
      for (const clause of reading.clauses)
        this.score(clause).scores.forEach((score, theme) => (scores[theme] = Math.max(scores[theme], score)));
      const said = new Map([...(themes ?? [])].map(([name, isIn]) => [this.places.get(comparable(name)), isIn]));
      return {
        reading,
        scores,
        isFullyCoded,
        isIn: this.themes.map((_, place) => said.get(place) ?? (isFullyCoded ? false : undefined)),
      };
    });
    if (examples.length > 0) this.coder = new Coder(this.themes.length, examples, background);
  }

  themeNamed(name: string): Theme | undefined {
    return this.themes[this.places.get(comparable(name)) ?? -1];
  }

  /** Each theme once, the likeliest first. */
  matchesIn(reading: AnswerReading): readonly ThemeMatch[] {
    let matches = this.known.get(reading);
    if (!matches) this.known.set(reading, (matches = this.match(reading)));
    return matches;
  }

  /** The clause that comes nearest to a theme, however far off it is. */
  matchWith({ clauses }: AnswerReading, name: string): ThemeMatch | undefined {
    const place = this.places.get(comparable(name));
    if (place === undefined) return undefined;
    const scores = clauses.map((clause) => this.score(clause).scores[place]);
    const clause = placeOfHighest(scores);
    return { theme: this.themes[place].name, clause, typicality: scores[clause] ?? 0 };
  }

  private score(clause: Clause): Scored {
    const scores = new Float64Array(this.size).fill(-Infinity);
    const lines = new Array<number>(this.size).fill(0);
    this.matcher.scoresOf(clause).forEach((score, line) => {
      const theme = this.owners[line];
      if (score > scores[theme]) [scores[theme], lines[theme]] = [score, line];
    });
    this.coder?.adjust(scores, clause);
    return { scores, lines };
  }

  /** An answer's best theme need only be likely. Any other must be clear, once those before it are allowed for. */
  private match({ clauses }: AnswerReading): readonly ThemeMatch[] {
    const found: { theme: number; clause: number; score: number; left: number }[] = [];
    for (const [place, clause] of clauses.entries()) {
      if (!hasSubject(clause) || this.size === 0) continue;
      const { scores, lines } = this.score(clause);
      const left = scores.slice();
      for (let round = 0; round < MOST_IN_A_CLAUSE; round++) {
        const theme = placeOfHighest(left);
        const score = left[theme];
        if (score < (round === 0 ? LIKELY_MATCH : LEFT_FOR_ANOTHER)) break;
        found.push({ theme, clause: place, score: scores[theme], left: score });
        for (let other = 0; other < left.length; other++)
          left[other] -= score * this.matcher.overlapOf(lines[theme], lines[other]);
        left[theme] = -Infinity;
      }
    }
    if (found.length === 0) return NONE;
    found.sort((a, b) => b.score - a.score);
    const clear = found.filter(({ score }, rank) => rank === 0 || score >= CLEAR_MATCH);
    return clear
      .filter(({ theme }, rank) => theme < this.themes.length && clear.findIndex((one) => one.theme === theme) === rank)
      .map(({ theme, clause, score }) => ({ theme: this.themes[theme].name, clause, typicality: score }));
  }
}
