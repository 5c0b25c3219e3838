import { join } from "node:path";
import type { Graph } from "../../../server/walk/graph";
import { type Chart, type Series, writeLineChart } from "../../support/plot";
import { percent, printTable } from "../../support/report";
import { FOLDS, type Inquirer, isPolar } from "./inquirer";
import { accuracy, accuracyFor, accuracyOfSurest, answer, crossValidate, type Trial } from "./measures";
import { labelPropagation } from "./rivals";
import { exact, sampled } from "./walks";

/** A graph, the way that it is walked, and how that did. */
export interface Subject {
  readonly name: string;
  readonly graph: Graph;
  readonly offset: boolean;
  readonly trial: Trial;
}

const PARTS_OF_SPEECH = { Adjectives: "a", Adverbs: "r", Nouns: "n", Verbs: "v" };

function curve(name: string, xs: readonly number[], measure: (x: number) => number): Series {
  return { name, points: xs.map((x) => [x, Number(percent(measure(x)))]) };
}

function draw(file: string, chart: Omit<Chart, "yLabel">): void {
  writeLineChart(join(__dirname, "../../../docs/figures", file), { ...chart, yLabel: "Accuracy (%)" });
  printTable(`${chart.title} (docs/figures/${file})`, [
    [chart.xLabel, ...chart.series[0].points.map(([x]) => chart.categories?.[x] ?? x)],
    ...chart.series.map(({ name, points }) => [name, ...points.map(([, y]) => y.toFixed(1))]),
  ]);
}

/** The paper's Figures 1 to 5, for each subject. */
export function drawFigures(subjects: readonly Subject[], { pairs, fourteenMixed }: Inquirer): void {
  const polar = pairs.filter(isPolar);
  draw("steps.svg", {
    title: "Figure 1. The cut-off",
    xLabel: "Steps, m",
    series: subjects.map(({ name, graph, offset }) =>
      curve(name, [3, 5, 10, 15, 30, 50], (steps) => accuracy(crossValidate(exact(graph, { steps, offset }), polar))),
    ),
  });

  const twoFolds = polar.filter(({ fold }) => fold < 2);
  draw("samples.svg", {
    title: "Figure 2. Algorithm 1's samples, on two of the ten folds",
    xLabel: "Walks, k",
    logX: true,
    series: subjects.flatMap(({ name, graph, offset, trial }) => {
      const counts = [1, 10, 100, 1000, 10_000];
      const walking = (walks: number) => sampled(graph, { walks, offset });
      return [
        curve(name, counts, (walks) => accuracy(crossValidate(walking(walks), polar, twoFolds))),
        curve(`${name}, exact`, counts, () => accuracy(trial.folds.filter(({ fold }) => fold < 2))),
      ];
    }),
  });

  const shares = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
  draw("abstaining.svg", {
    title: "Figure 3. Answering only the surest words",
    xLabel: "Words answered (%)",
    series: subjects.flatMap(({ name, trial }) => [
      curve(`${name}, ten folds`, shares, (share) => accuracyOfSurest(share / 100, trial.folds)),
      curve(`${name}, 14 seeds`, shares, (share) => accuracyOfSurest(share / 100, trial.fourteen)),
    ]),
  });

  draw("seeds.svg", {
    title: "Figure 4. The number of seeds",
    xLabel: "Words that are seeds (%)",
    series: subjects.flatMap(({ name, graph, offset }) =>
      Object.entries({ walk: exact(graph, { offset }), "label propagation": labelPropagation(graph) }).map(
        ([method, classify]) =>
          curve(`${name}, ${method}`, [10, 20, 40, 80], (share) => {
            // Five draws, each a different run of folds as the seeds, with all other words tested.
            const draws = [0, 2, 4, 6, 8].map((first) =>
              polar.filter(({ fold }) => (fold + first) % FOLDS < (FOLDS * share) / 100),
            );
            return accuracy(draws.flatMap((seeds) => answer(classify, seeds, polar)));
          }),
      ),
    ),
  });

  const parts = Object.values(PARTS_OF_SPEECH);
  draw("parts-of-speech.svg", {
    title: "Figure 5. Parts of speech",
    xLabel: "Part of speech",
    categories: Object.keys(PARTS_OF_SPEECH),
    series: subjects.flatMap(({ name, graph, offset, trial }) =>
      Object.entries({
        "ten folds": trial.folds,
        "14 adjectives": trial.fourteen,
        "14 mixed seeds": answer(exact(graph, { offset }), fourteenMixed, polar),
      }).map(([seeds, answers]) =>
        curve(`${name}, ${seeds}`, [...parts.keys()], (x) => accuracyFor(parts[x], answers)),
      ),
    ),
  });
}
