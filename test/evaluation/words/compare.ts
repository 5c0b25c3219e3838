import { percent, printTable } from "../../support/report";
import { soPmi } from "../../support/so-pmi";
import { readCorpus } from "../unknown/tasks";
import type { Subject } from "./figures";
import type { Inquirer } from "./inquirer";
import { accuracy, accuracyFor, type Method, trial, type Trial } from "./measures";
import { minCut } from "./min-cut";
import { bootstrapping, labelPropagation, shortestPath, spinModel } from "./rivals";

/** With the paper's figures by ten folds, on adjectives and from 14 seeds. */
const RIVALS = [
  { name: "Spin model", method: spinModel, published: "91.5 / 83.6 / 81.9" },
  { name: "Label propagation", method: labelPropagation, published: "88.4 / 84.8 / 74.8" },
  { name: "Bootstrapping", method: bootstrapping, published: "– / 72.8 / –" },
  { name: "Shortest path", method: shortestPath, published: "– / 68.8 / –" },
  { name: "Min-cut", method: minCut, published: "– / 73.8 / –" },
];

export function reportRivals(subjects: readonly Subject[], { pairs, fourteen }: Inquirer, dataFolder: string): void {
  const cell = ({ folds, fourteen }: Trial) =>
    [accuracy(folds), accuracyFor("a", folds), accuracy(fourteen)].map(percent).join(" / ");
  const texts = readCorpus(dataFolder).map((line) => line.toLowerCase().match(/[a-z]+(?:['-][a-z]+)*/g) ?? []);
  const size = `${(texts.reduce((sum, text) => sum + text.length, 0) / 1e6).toFixed(1)} million words`;
  const pmi = cell(trial(pmiOn(texts), pairs, fourteen));
  printTable("Tables 3 and 4. Rivals: ten folds / adjectives / 14 seeds", [
    ["", "In the paper", ...subjects.map(({ name }) => name)],
    ["Random walks", "93.1 / 88.8 / 82.1", ...subjects.map((subject) => cell(subject.trial))],
    ...RIVALS.map(({ name, method, published }) => [
      name,
      published,
      ...subjects.map(({ graph }) => cell(trial(method(graph), pairs, fourteen))),
    ]),
    [`SO-PMI on ${size} (no graph)`, "– / – / 61.3", ...subjects.map(() => pmi)],
  ]);
}

function pmiOn(texts: readonly string[][]): Method {
  return (seeds) => {
    const words = (wanted: string) => seeds.filter(({ label }) => label === wanted).map(({ word }) => word);
    const score = soPmi(texts, { positive: words("positive"), negative: words("negative") });
    return ({ word }) => score(word);
  };
}
