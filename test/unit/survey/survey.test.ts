import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { tableOfText } from "../../../server/formats/table/table";
import { openLexicon } from "../../../server/host/lexicon";
import { type GivenLabel, TONES } from "../../../server/survey/answers/answer";
import { AnswerReader } from "../../../server/survey/answers/answer-reader";
import { Grouper } from "../../../server/survey/findings/groups";
import { rowsMatching } from "../../../server/survey/findings/query";
import { Review } from "../../../server/survey/review";
import {
  correctionsOf,
  EMPTY_STORE,
  fingerprintOf,
  withCorrection,
} from "../../../server/survey/store";
import { readStore, updateStore } from "../../../server/project/surveys";
import { judgedIn } from "../../../server/survey/findings/summary";
import { SurveyRun } from "../../../server/survey/survey";
import { Analyser } from "../../../server/text/analyser";
import { folderWith } from "../../support/command";

const SAMPLE = readFileSync(join(__dirname, "../../../resources/samples/survey.csv"), "utf8");
const QUESTION = "Comments";
const noProgress = () => undefined;

let analyser: Analyser | undefined;
const newReader = () => new AnswerReader((analyser ??= new Analyser(openLexicon())), { gamma: 0.8 });

function storeWith(labels: [string, GivenLabel][], question = QUESTION) {
  return labels.reduce(
    (store, [text, label]) => withCorrection(store, question, fingerprintOf(text), label),
    EMPTY_STORE,
  );
}

async function judge(answers: string[], labels: [string, GivenLabel][] = []) {
  const table = tableOfText("a.csv", Papa.unparse([["Id", QUESTION], ...answers.map((text, id) => [id, text])]));
  const run = new SurveyRun({ table, columns: [1], reader: newReader(), store: storeWith(labels) });
  const found = [];
  for await (const batch of run.batches()) found.push(...batch.map(({ answers }) => answers[0].verdict.label));
  const summary = run.summary();
  return { labels: found, agreement: summary.agreement, ...summary.questions[0] };
}

describe("a survey's summary", () => {
  it("counts non-answers apart", async () => {
    const { counts } = await judge(["Lovely", "Awful", "", "N/A", "-", "We met at noon"]);
    assert.deepEqual(counts, { positive: 1, neutral: 1, negative: 1, none: 3, unsupported: 0, mixed: 0 });
  });

  it("lists a negated word as a complaint, and a phrase in place of its word", async () => {
    const { drivers } = await judge(["It was not helpful", "Friendly staff", "Such friendly staff, friendly staff"]);
    assert.deepEqual(drivers.negative, [{ kind: "word", text: "not helpful", count: 1 }]);
    assert.deepEqual(drivers.positive, [{ kind: "phrase", text: "friendly staff", count: 2 }]);
  });

  it("gives each topic the tone of its own clause", async () => {
    const { topics } = await judge(["The tutor was wonderful but the slides were dreadful."]);
    assert.deepEqual(topics, [
      { text: "slide", positive: 0, neutral: 0, negative: 1 },
      { text: "tutor", positive: 1, neutral: 0, negative: 0 },
    ]);
  });

  it("is the same held in memory as streamed, and each figure lists its own answers", async () => {
    const table = tableOfText("a.csv", SAMPLE);
    const review = await Review.load(table, table.freeText, newReader(), noProgress);
    const [{ items, question }] = review.questions;
    const store = storeWith(
      items.slice(0, 30).map(({ text }, row) => [text, TONES[row % 3]]),
      question,
    );
    await review.correct(store, noProgress);
    await review.splitBy(1, noProgress);
    const run = new SurveyRun({ table, columns: table.freeText, reader: newReader(), store, by: 1 });
    await run.finish();
    assert.deepEqual(review.summary(), run.summary());

    for (const { column, drivers, topics, groups } of review.summary().questions) {
      const listed = (filter: object) => rowsMatching(review, { column, order: "file", ...filter }).length;
      for (const term of drivers.negative) assert.equal(listed({ term, label: "negative" }), term.count);
      for (const topic of topics) assert.equal(listed({ term: { kind: "topic", text: topic.text } }), judgedIn(topic));
      for (const { name, counts } of groups) assert.equal(listed({ group: name, label: "positive" }), counts.positive);
    }
  });

  it("finds a word whose accent was saved apart from its letter", async () => {
    const table = tableOfText("a.txt", "Lovely cafe\u0301\nLovely pool\n");
    const review = await Review.load(table, [0], newReader(), noProgress);
    assert.deepEqual(rowsMatching(review, { column: 0, order: "file", search: "caf\u00e9" }), [0]);
  });
});

describe("splitting by a column", () => {
  function groupsOf(...values: string[]): string[] {
    const grouper = new Grouper();
    const numbers = values.map((value) => grouper.add(value));
    const { names, groupOf } = grouper.finish();
    return numbers.map((number) => names[groupOf[number]]);
  }

  it("does not take releases for dates", () => {
    assert.deepEqual(groupsOf("2.10.11", "2.10.12", "2.11.10"), ["2.10.11", "2.10.12", "2.11.10"]);
  });

  it("joins the spellings of a value under the commonest", () =>
    assert.deepEqual(groupsOf(" sales.", "Sales", "Sales", "", "__proto__"), [
      "Sales",
      "Sales",
      "Sales",
      "(blank)",
      "__proto__",
    ]));

  it("puts dates in months, once their order is sure", () => {
    assert.deepEqual(groupsOf("2026/05/11 9:01:22 AM GMT+1", "2026-06-01T09:00"), ["2026-05", "2026-06"]);
    assert.deepEqual(groupsOf("03/04/2026 09:00", "25/12/2026"), ["2026-04", "2026-12"]);
    assert.deepEqual(groupsOf("3/4/26", "12/25/26"), ["2026-03", "2026-12"]);
  });

  it("does not guess whether day or month comes first", () =>
    assert.deepEqual(groupsOf("03/04/2026 09:00", "05/06/2026"), ["03/04/2026", "05/06/2026"]));

  it("gathers the rarest of too many values", () => {
    const groups = groupsOf("Main", "Main", ...Array.from({ length: 30_000 }, (_, id) => `R${id}`));
    assert.deepEqual([groups[0], groups.at(-1), new Set(groups).size <= 201], ["Main", "(other values)", true]);
  });
});

describe("learning from corrections", () => {
  const places = "hall lobby annex office studio garden kitchen library corridor workshop basement gallery".split(" ");
  const drips = places.map((place) => `There is a bucket under the ceiling in the ${place}`);
  const others = places.flatMap((place) => [
    `The ${place} was lovely`,
    `The ${place} was awful`,
    `We met near the ${place}`,
  ]);

  it("carries a lesson to answers that were not labelled, and leaves the rest", async () => {
    const before = await judge([...drips, ...others]);
    const after = await judge(
      [...drips, ...others],
      drips.slice(0, 8).map((text) => [text, "negative"]),
    );
    assert.deepEqual(new Set(before.labels.slice(0, 12)), new Set(["neutral"]));
    assert.deepEqual(new Set(after.labels.slice(0, 12)), new Set(["negative"]));
    assert.deepEqual(after.labels.slice(12), before.labels.slice(12));
  });

  it("leaves answers on other subjects alone after one correction", async () => {
    const { labels } = await judge(others, [[others[0], "negative"]]);
    assert.equal(labels[0], "negative");
    assert.deepEqual(labels.slice(3), (await judge(others)).labels.slice(3));
  });

  it("claims no agreement on an answer just because it was told the label", async () => {
    const { agreement } = await judge(
      [...others, others[0]],
      [
        [others[0], "negative"],
        [others[1], "negative"],
      ],
    );
    assert.deepEqual(agreement, { labelled: 2, beforeLearning: 1, afterLearning: 1 });
  });

  it("gives a stock answer's label to its other spellings, but not to a blank", async () => {
    const { labels } = await judge(["N/A", "na", "N/A.", ""], [["N/A", "positive"]]);
    assert.deepEqual(labels, ["positive", "positive", "positive", "none"]);
  });
});

describe("surveys.json", () => {
  const read = (folder: string) => readFileSync(join(folder, "surveys.json"), "utf8");

  it("opens format 1 as it was first written", () => {
    const corrections = [{ question: "what went well?", answer: "77eeef3785752e2dbea9", label: "negative" }];
    const store = readStore(folderWith({ "surveys.json": JSON.stringify({ version: 1, corrections, columns: [] }) }));
    assert.equal(
      correctionsOf(store, "What went\r\nwell? ").get(fingerprintOf(" The cafe\u0301  wasn’t BAD")),
      "negative",
    );
  });

  it("reads back what is written, with none of the respondents' words", async () => {
    const entry = fc.tuple(fc.string({ unit: "binary" }), fc.string({ unit: "binary" }), fc.constantFrom(...TONES));
    const property = fc.asyncProperty(entry, async ([question, text, label]) => {
      const folder = folderWith();
      await updateStore(folder, (store) => withCorrection(store, question, fingerprintOf(`secret ${text}`), label));
      assert.deepEqual([...correctionsOf(readStore(folder), question)], [[fingerprintOf(`secret ${text}`), label]]);
      assert.doesNotMatch(read(folder), /secret/);
    });
    await fc.assert(property, { seed: 5, numRuns: 30 });
  });

  it("keeps every one of several writes at once, and fields that it does not know", async () => {
    const folder = folderWith({ "surveys.json": '{"version": 1, "later": true}' });
    await Promise.all(
      ["a", "b", "c"].map((answer) => updateStore(folder, (store) => withCorrection(store, "q", answer, "none"))),
    );
    assert.equal(readStore(folder).corrections.length, 3);
    assert.match(read(folder), /"later": true/);
  });

  it("refuses a newer or damaged file, and leaves it as it is", async () => {
    for (const [text, message] of [
      ['{"version": 2}', /newer Tonewalk/],
      ['{"version": 1, "corr', /not valid JSON/],
      ['{"version": 1, "corrections": [null]}', /needs a question/],
      ["null", /no "version"/],
    ] as const) {
      const folder = folderWith({ "surveys.json": text });
      await assert.rejects(
        updateStore(folder, (store) => store),
        { name: "InputError", message },
      );
      assert.equal(read(folder), text);
    }
  });
});
