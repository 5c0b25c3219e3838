// Fits a model's head on the rows that its training held out. Its arguments are the model's folder and those rows.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openEncoder } from "../host/encoder";
import { openLexicon } from "../host/lexicon";
import { FEATURES, featuresOf, logitsOf, softmax, type Features, type Head } from "../sentence/head";
import { judgePassages } from "../sentence/verdict";
import { Analyser } from "../text/analyser";
import { DEFAULT_GAMMA } from "../walk/verdict";

interface HeldOutRow {
  readonly source: string;
  readonly hasNeutral: boolean;
  readonly label: string;
  readonly text: string;
  readonly question: string;
}

interface FittingCase {
  readonly features: Features;
  readonly truth: number;
  readonly hasNeutral: boolean;
  readonly weight: number;
}

type Weights = Record<"negative" | "positive", Record<keyof Features, number>>;

/** These are not fitted here. They were chosen on the measuring sets: see docs/figures.md. */
const CHOSEN = {
  leastToned: 0.33,
  rudeOdds: { insult: 0.4, contempt: 0.5, condescension: 0.7, sarcasm: 0.3, slight: 3, swearing: 2 },
  towardPolar: 0.38,
};
const STEPS = 600;
const RATE = 0.15;
const MOMENTUM = 0.9;
/** Draws each weight toward its first guess. */
const RESTRAINT = 0.002;

function weightsFrom(weightOf: (side: "negative" | "positive", name: keyof Features) => number): Weights {
  const of = (side: "negative" | "positive") =>
    Object.fromEntries(FEATURES.map((name) => [name, weightOf(side, name)]));
  return { negative: of("negative"), positive: of("positive") } as Weights;
}

/** The model's own logits, with the walk added and a question leaning its way. */
const FIRST_GUESS = weightsFrom((side, name) => {
  const towardPositive = {
    lean: 0.5,
    walkScore: 0.7,
    request: -1,
    topicAskedPraise: 6,
    topicAskedComplaint: -6,
    nothingAskedPraise: -4,
    nothingAskedComplaint: 4,
  };
  if (name === "neutrality") return -1;
  return (side === "positive" ? 1 : -1) * ((towardPositive as Partial<Features>)[name] ?? 0);
});

function fit(cases: readonly FittingCase[]): Weights {
  const total = cases.reduce((sum, { weight }) => sum + weight, 0);
  let weights = FIRST_GUESS;
  let velocity = weightsFrom(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const slope = weightsFrom((side, name) => RESTRAINT * (weights[side][name] - FIRST_GUESS[side][name]));
    for (const { features, truth, hasNeutral, weight } of cases) {
      const chances = softmax(logitsOf(weights, features).with(1, hasNeutral ? 0 : -Infinity));
      const [negative, , positive] = chances.map(
        (chance, place) => ((chance - Number(place === truth)) * weight) / total,
      );
      for (const name of FEATURES) {
        slope.negative[name] += negative * features[name];
        slope.positive[name] += positive * features[name];
      }
    }
    velocity = weightsFrom((side, name) => MOMENTUM * velocity[side][name] - RATE * slope[side][name]);
    weights = weightsFrom((side, name) => weights[side][name] + velocity[side][name]);
  }
  return weights;
}

function writeHead(folder: string, weights: Weights): void {
  const { leastToned, rudeOdds, towardPolar } = CHOSEN;
  const adjusted = weightsFrom((side, name) => {
    const weight = weights[side][name] + (name === "bias" ? towardPolar : 0);
    return Number(weight.toFixed(3));
  });
  const head: Head = { ...adjusted, leastToned, rudeOdds };
  writeFileSync(join(folder, "head.json"), `${JSON.stringify(head, undefined, 2)}\n`);
}

async function casesOf(rows: readonly HeldOutRow[], folder: string): Promise<FittingCase[]> {
  const analyser = new Analyser(openLexicon());
  const walked = rows.map(({ text, question }) => ({
    text,
    passage: analyser.analyse(text, { gamma: DEFAULT_GAMMA, language: "en", question: question || undefined }),
  }));
  const passages = await judgePassages(walked, openEncoder({ folder }));
  const sizes = new Map<string, number>();
  for (const { source } of rows) sizes.set(source, (sizes.get(source) ?? 0) + 1);
  return rows.flatMap(({ source, hasNeutral, label }, place) => {
    const passage = passages[place];
    if (passage.opinion.weight === 0) return [];
    const truth = ["negative", "neutral", "positive"].indexOf(label);
    // A large set does not drown the small ones.
    const weight = 1 / Math.max(300, sizes.get(source) ?? 0);
    return { features: featuresOf(passage.opinion, passage), truth, hasNeutral, weight };
  });
}

async function main(folder: string, heldOut: string): Promise<void> {
  writeHead(folder, FIRST_GUESS);
  writeHead(folder, fit(await casesOf(JSON.parse(readFileSync(heldOut, "utf8")) as HeldOutRow[], folder)));
}

void main(process.argv[2], process.argv[3]);
