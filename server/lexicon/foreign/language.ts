import { FIRST_NAMES } from "../../languages/en/people";
import { entriesOf } from "../../languages/lists";
import type { HittingTimes, Seeds } from "../../walk/graph";
import { timesAt } from "../../walk/solve";
import { DEFAULT_GAMMA, labelOf, ratioOf } from "../../walk/verdict";
import { oneStepFrom, reshare, tied } from "../blend";
import type { EnglishLexicon } from "../english/english-lexicon";
import type { Reading } from "../lexicon";
import { extended, type Solved, solveJob, type SolverJob } from "../overlay/solver";
import { sourceOf, type WalkedWords } from "../walking";
import { seedsOf } from "./seeds";
import type { Match } from "./finder";
import type { ForeignPlan } from "./plan";
import { looseSpelling, plainSpelling } from "../../languages/spelling";

/** Other languages borrow these as names, and not as the words that they also are: "Harry", "Rob". */
const NAMES = new Set(entriesOf(FIRST_NAMES));
const MEANINGS_IN_GLOSS = 3;
const LEAST_PULL = 0.1;

/** A joined graph holds a copy of the English edges, so only the one last used is kept. */
let lastWalk: { readonly owner: WeakRef<ForeignLanguage>; readonly walk: SolverJob } | undefined;

/** One language, solved. A reading's node is the word's number within its language. */
export class ForeignLanguage implements WalkedWords {
  private readonly times: HittingTimes;
  readonly offset: number;

  /** `solved` answers the plan's job. Without it, the job is solved here if the stored times do not hold. */
  constructor(
    private readonly plan: ForeignPlan,
    private readonly english: EnglishLexicon,
    solved: Solved | undefined = plan.isBuiltIn ? undefined : solveJob(plan.job()),
  ) {
    const stored = () => plan.model?.get("times") ?? new Float32Array();
    this.times = solved ? solved.times.slice(solved.times.length - 2 * plan.words.count) : stored();
    this.offset = solved?.offset ?? english.offset;
  }

  get steps(): number {
    return this.plan.steps;
  }

  readings(written: string): Reading[] {
    // A phrase comes with a space after each elided word.
    const spelling = plainSpelling(written).replaceAll("' ", "'");
    const { finder } = this.plan;
    const forms = finder.forms(spelling);
    const inflection = finder.isComparative(spelling) ? "comparative" : "base";
    if (forms.length > 0) return reshare(forms.map((match) => ({ ...this.readingOf(match), inflection })));

    const derivation = finder.derivation(spelling);
    if (derivation) {
      const bases = derivation.matches.map((match) => this.readingOf(match));
      // A compound takes its tone from the half that has one: "Horrorurlaub".
      const weighted = bases.map((base) => ({ ...base, share: base.share * (1 + LEAST_PULL - ratioOf(base)) }));
      weighted.sort((a, b) => b.share - a.share);
      return reshare(weighted.map((base) => this.builtOn(base, spelling, derivation.opposite)));
    }
    // Every language borrows from English: "cool", "bug", "top".
    const borrowed = spelling.includes(" ") || NAMES.has(spelling) ? [] : this.english.readings(spelling);
    return borrowed.some(({ inflection }) => inflection === "base" || inflection === "plural") ? borrowed : [];
  }

  /** A phrase that lost its tone in translation is left out, or it would hide that of its words: "mal olor". */
  phrasesFrom(word: string): string[] {
    const isTelling = (reading: Reading) => reading.userLabel ?? labelOf(reading, DEFAULT_GAMMA) !== "neutral";
    return this.plan.words.phrasesFrom(looseSpelling(word)).filter((phrase) => this.readings(phrase).some(isTelling));
  }

  nodeOf({ node }: Reading): number {
    return this.firstNode + node;
  }

  baseOf({ builtOn }: Reading): Reading["builtOn"] {
    return builtOn;
  }

  wordAt(node: number) {
    const { words, language } = this.plan;
    return node < this.firstNode
      ? this.english.wordAt(node)
      : { lemma: words.at(node - this.firstNode).lemma, language };
  }

  sourcesOf(node: number): readonly string[] {
    if (node < this.firstNode) return this.english.sourcesOf(node);
    const entry = this.plan.entries.get(node - this.firstNode);
    return [entry ? sourceOf(entry) : this.sourceOfSeed(node - this.firstNode)];
  }

  private sourceOfSeed(word: number): string {
    const { language, words } = this.plan;
    const isListed = seedsOf(language).some(({ lemma }) => lemma === words.at(word).lemma);
    return isListed ? "Tonewalk's own list, model-labelled" : "AFINN, machine-translated";
  }

  private readingOf({ word, weight }: Match): Reading {
    const { language, words, entries } = this.plan;
    const { lemma, pos } = words.at(word);
    const userLabel = entries.get(word)?.label;
    const times = timesAt(this.times, word);
    const { toPositive, toNegative } = userLabel === "neutral" ? tied(times) : times;
    return { language, node: word, lemma, pos, inflection: "base", share: weight, toPositive, toNegative, userLabel };
  }

  private builtOn(reading: Reading, lemma: string, opposite: boolean): Reading {
    const times = oneStepFrom(reading, opposite, this.steps);
    return { ...reading, ...times, lemma, pos: null, userLabel: undefined, builtOn: { reading, opposite } };
  }

  get seeds(): Seeds {
    return this.walk().seeds;
  }

  walk(): SolverJob {
    if (lastWalk?.owner.deref() !== this) {
      const job = this.plan.job();
      lastWalk = { owner: new WeakRef(this), walk: { ...job, graph: extended(job), edges: undefined } };
    }
    return lastWalk.walk;
  }

  /** This language's words come last in the joined graph. */
  private get firstNode(): number {
    return this.seeds.length / 2 - this.plan.words.count;
  }

  /** A word's likeliest translations. */
  glossOf(node: number): string | undefined {
    const { offsets, targets, probabilities } = this.walk().graph;
    const edges = Array.from({ length: offsets[node + 1] - offsets[node] }, (_, i) => offsets[node] + i)
      .filter((edge) => targets[edge] >>> 1 < this.firstNode)
      .sort((a, b) => probabilities[b] - probabilities[a]);
    const meanings = new Set(edges.map((edge) => this.english.wordAt(targets[edge] >>> 1).lemma));
    return [...meanings].slice(0, MEANINGS_IN_GLOSS).join(", ") || undefined;
  }
}
