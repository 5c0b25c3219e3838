import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { tableOfText } from "../../../server/formats/table/table";
import { openLexicon } from "../../../server/host/lexicon";
import { AnswerReader } from "../../../server/survey/answers/answer-reader";
import { EMPTY_STORE, fingerprintOf, comparable, type Store } from "../../../server/survey/store";
import { SurveyRun } from "../../../server/survey/survey";
import { Analyser } from "../../../server/text/analyser";
import { DEFAULT_GAMMA, type Label } from "../../../server/walk/verdict";
import { mean, percent, printTable, readRows } from "../../support/report";

const DRAWS = 5;
const LABELLED = 100;

interface Example {
  readonly label: Label;
  readonly text: string;
  readonly question: string;
}

export async function run(dataFolder: string): Promise<void> {
  const reader = new AnswerReader(new Analyser(openLexicon()), { gamma: DEFAULT_GAMMA });
  const read = (name: string): Example[] =>
    readRows(join(dataFolder, "passages", `${name}.tsv`)).map(([label, text, question]) => ({
      label: label as Label,
      text,
      question: question ?? "Comments",
    }));

  const nhs = read("nhs-fft");
  const labels = await judge(nhs, reader, EMPTY_STORE);
  const called = nhs.filter((_, index) => labels[index] === "negative");
  const found = called.filter(({ label }) => label === "negative").length;
  printTable("Complaints in nhs-fft.tsv", [
    ["Measure", "Tonewalk", "Target"],
    ["Complaints found", percent(found / nhs.filter(({ label }) => label === "negative").length), 75],
    ["Right when it calls one", percent(found / called.length), 70],
  ]);

  const rows: (string | number)[][] = [
    ["Set", "Labelled", "Errors before", "Errors after", "Errors removed", "Target"],
  ];
  for (const name of ["nhs-fft", "course-evals", "senti4sd", "tweeteval"]) {
    const examples = read(name);
    rows.push([
      name,
      `${LABELLED} at random`,
      ...(await learning(examples, reader, false)),
      name === "nhs-fft" ? 25 : "",
    ]);
    if (name === "nhs-fft") rows.push([name, `${LABELLED} mistakes`, ...(await learning(examples, reader, true)), ""]);
  }
  printTable(`Learning from corrections: the unlabelled answers, mean of ${DRAWS} draws`, rows);
}

/** Runs the examples as one export with a column for each question. A non-answer counts as neutral. */
async function judge(examples: readonly Example[], reader: AnswerReader, store: Store): Promise<string[]> {
  const questions = [...new Set(examples.map(({ question }) => question))];
  const rows = examples.map((example, id) => [
    id,
    ...questions.map((one) => (one === example.question ? example.text : "")),
  ]);
  const table = tableOfText("survey.csv", Papa.unparse([["Id", ...questions], ...rows]));
  const labels: string[] = [];
  for await (const batch of new SurveyRun({
    table,
    columns: questions.map((_, index) => index + 1),
    reader,
    store,
  }).batches()) {
    for (const { number, answers } of batch) {
      const { label } = answers[questions.indexOf(examples[number - 1].question)].verdict;
      labels.push(label === "none" ? "neutral" : label);
    }
  }
  return labels;
}

async function learning(examples: readonly Example[], reader: AnswerReader, onlyMistakes: boolean): Promise<string[]> {
  const before = await judge(examples, reader, EMPTY_STORE);
  const candidates = [...examples.keys()].filter((index) => !onlyMistakes || before[index] !== examples[index].label);
  const draw = fc.noBias(fc.shuffledSubarray(candidates, { minLength: LABELLED, maxLength: LABELLED }));
  const results: [number, number][] = [];
  for (const chosen of fc.sample(draw, { numRuns: DRAWS, seed: 1 })) {
    const corrections = chosen.map((index) => {
      const { question, text, label } = examples[index];
      return { question: comparable(question), answer: fingerprintOf(text), label };
    });
    const after = await judge(examples, reader, { ...EMPTY_STORE, corrections });
    const others = [...examples.keys()].filter((index) => !chosen.includes(index));
    const errorRate = (labels: string[]) =>
      mean(others.map((index) => Number(labels[index] !== examples[index].label)));
    results.push([errorRate(before), errorRate(after)]);
  }
  const removed = results.map(([was, is]) => 1 - is / was);
  return [results.map(([was]) => was), results.map(([, is]) => is), removed].map((values) => percent(mean(values)));
}
