import type { HittingTimes } from "../../walk/graph";
import { likeliestPath, type Step } from "../../walk/path";
import { sampleTimes } from "../../walk/sample";
import { timesAt, withOffset } from "../../walk/solve";
import { DEFAULT_GAMMA, labelOf, ratioOf, type Times } from "../../walk/verdict";
import { oneStepFrom, reshare, tied } from "../blend";
import type { EnglishLexicon } from "../english/english-lexicon";
import { sourceOf } from "../explanation";
import type { Explanation, Lexicon, PathStep, Reading } from "../lexicon";
import { englishModel } from "../model/english";
import { extended, type Solved, solveJob, type SolverJob } from "../overlay/solver";
import type { Match } from "./finder";
import type { ForeignPlan } from "./plan";
import { looseSpelling, plainSpelling } from "./spelling";

const TRANSLATED_SEEDS = "AFINN, machine-translated";
const MEANINGS_IN_GLOSS = 3;
const LEAST_PULL = 0.1;

/** A joined graph holds a copy of the English edges, so only the one last used is kept. */
let lastWalk: { readonly owner: WeakRef<ForeignLanguage>; readonly walk: SolverJob } | undefined;

/** One language, solved. A reading's node is the word's number within its language. */
export class ForeignLanguage {
  private readonly times: HittingTimes;
  private readonly offset: number;

  /** `solved` answers the plan's job. Without it, the job is solved here if the stored times do not hold. */
  constructor(
    private readonly plan: ForeignPlan,
    private readonly english: EnglishLexicon,
    solved: Solved | undefined = plan.isBuiltIn ? undefined : solveJob(plan.job()),
  ) {
    const stored = () => plan.model?.get("times") ?? new Float32Array();
    this.times = solved ? solved.times.slice(solved.times.length - 2 * plan.words.count) : stored();
    this.offset = solved?.offset ?? englishModel().file.get("offset")[0];
  }

  get steps(): number {
    return this.plan.steps;
  }

  readings(written: string): Reading[] {
    const spelling = plainSpelling(written);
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
    const borrowed = spelling.includes(" ") ? [] : this.english.readings(spelling);
    return borrowed.some(({ inflection }) => inflection === "base" || inflection === "plural") ? borrowed : [];
  }

  /** A phrase that lost its tone in translation is left out, or it would hide that of its words: "mal olor". */
  phrasesFrom(word: string): string[] {
    const isTelling = (reading: Reading) => reading.userLabel ?? labelOf(reading, DEFAULT_GAMMA) !== "neutral";
    return this.plan.words.phrasesFrom(looseSpelling(word)).filter((phrase) => this.readings(phrase).some(isTelling));
  }

  explain(reading: Reading): Explanation {
    const { language, entries } = this.plan;
    const walk = this.walk();
    const first = this.firstNodeOf(walk);
    const gloss = this.glossOf(walk, first + reading.node);
    const leaning = labelOf(reading, 1);
    const steps: Step[] = reading.userLabel
      ? [{ node: first + reading.node, opposite: false }]
      : leaning === "neutral"
        ? []
        : likeliestPath(walk.graph, walk.seeds, first + reading.node, leaning, walk.steps);
    const path = steps.map(({ node, opposite }): PathStep => {
      if (node < first) return { lemma: this.english.lemmaOf(node), language: "en", opposite };
      return { lemma: this.plan.words.at(node - first).lemma, language, opposite };
    });
    const seed = steps.at(-1)?.node;
    if (seed === undefined) return { gloss, path, sources: [] };
    if (seed < first) return { gloss, path, sources: this.english.sourcesOf(seed) };
    const entry = entries.get(seed - first);
    return { gloss, path, sources: [entry ? sourceOf(entry) : TRANSLATED_SEEDS] };
  }

  sample(reading: Reading, options: Parameters<Lexicon["sample"]>[1]): Times {
    if (reading.userLabel === "neutral") return reading;
    const walk = this.walk();
    const { graph, seeds, steps } = walk;
    const times = sampleTimes(graph, seeds, this.firstNodeOf(walk) + reading.node, { ...options, steps });
    return withOffset(times, this.offset, steps);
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

  private walk(): SolverJob {
    if (lastWalk?.owner.deref() !== this) {
      const job = this.plan.job();
      lastWalk = { owner: new WeakRef(this), walk: { ...job, graph: extended(job), edges: undefined } };
    }
    return lastWalk.walk;
  }

  private firstNodeOf({ seeds }: SolverJob): number {
    return seeds.length / 2 - this.plan.words.count;
  }

  /** A word's likeliest translations. */
  private glossOf(walk: SolverJob, node: number): string | undefined {
    const { offsets, targets, probabilities } = walk.graph;
    const edges = Array.from({ length: offsets[node + 1] - offsets[node] }, (_, i) => offsets[node] + i)
      .filter((edge) => targets[edge] >>> 1 < this.firstNodeOf(walk))
      .sort((a, b) => probabilities[b] - probabilities[a]);
    const meanings = new Set(edges.map((edge) => this.english.lemmaOf(targets[edge] >>> 1)));
    return [...meanings].slice(0, MEANINGS_IN_GLOSS).join(", ") || undefined;
  }
}
