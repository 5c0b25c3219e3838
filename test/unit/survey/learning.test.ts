import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openTable } from "../../../server/host/tables";
import { projectIn, projectInMemory } from "../../../server/project/surveys";
import type { GivenLabel, JudgedAnswer } from "../../../server/survey/judged";
import type { SurveyCache } from "../../../server/survey/storage";
import type { SurveyEdit } from "../../../server/survey/reviewing";
import { folderWith } from "../../support/command";
import { answersTo, cacheInMemory, reviewOf, tableOfRows } from "../../support/surveys";

const PLACES = "hall lobby annex office studio garden kitchen library corridor workshop basement gallery".split(" ");
const DRIPS = PLACES.map((place) => `There is a bucket under the ceiling in the ${place}`);
const OTHERS = PLACES.flatMap((place) => [
  `The ${place} was lovely`,
  `The ${place} was awful`,
  `We met on Tuesday near the ${place}`,
]);
const ALL = [...DRIPS, ...OTHERS];

const labelling = (texts: readonly string[], label?: GivenLabel): SurveyEdit[] =>
  texts.map((text) => ({ kind: "label", answer: { question: "Comments", text }, label }));
const labelsIn = ({ answers }: { answers: readonly JudgedAnswer[] }) => answers.map(({ label }) => label);

for (const [mode, setting] of Object.entries({
  "by the model's vectors": {},
  "by shared words": { encoder: undefined },
})) {
  describe(`learning from corrections, ${mode}`, () => {
    it("moves the answers that are like them, and no others", async () => {
      const { update, edit } = reviewOf(answersTo(ALL), setting);
      const before = labelsIn(await update());
      assert.ok(!before.slice(0, DRIPS.length).includes("positive"));
      const after = await edit(...labelling(DRIPS.slice(0, 3), "positive"));
      assert.deepEqual(labelsIn(after), [...DRIPS.map(() => "positive"), ...before.slice(DRIPS.length)]);
      assert.deepEqual(
        [0, 5, 20].map((row) => after.answers[row].by),
        ["analyst", "learned", "walk"],
      );
      assert.deepEqual(labelsIn(await edit(...labelling(DRIPS.slice(0, 3)))), before);
    });

    it("lets a few wrong labels move nothing that is unlike them", async () => {
      const wrong = ["The soup was cold and horrible", "My parcel arrived broken", "Terrible wifi"];
      const { update, edit } = reviewOf(answersTo([...wrong, ...ALL]), setting);
      const before = labelsIn(await update()).slice(3);
      assert.deepEqual(labelsIn(await edit(...labelling(wrong, "positive"))).slice(3), before);
    });

    it("depends on neither the order of the rows nor the other rows", async () => {
      const project = projectInMemory();
      const edits = [
        ...labelling(DRIPS.slice(0, 4), "positive"),
        ...labelling(
          OTHERS.filter((_, row) => row < 30 && row % 3 === 0),
          "positive",
        ),
        ...labelling(
          OTHERS.filter((_, row) => row < 30 && row % 3 === 1),
          "negative",
        ),
      ];
      const verdicts = ({ answers }: { answers: readonly JudgedAnswer[] }) =>
        answers.map(({ text, label, score }) => [text, label, score]);
      const first = verdicts(await reviewOf(answersTo(ALL), { ...setting, project }).edit(...edits));
      const second = verdicts(await reviewOf(answersTo(ALL.slice(0, -2).reverse()), { ...setting, project }).update());
      assert.deepEqual(second, first.slice(0, -2).reverse());
    });
  });
}

describe("corrections", () => {
  it("claim no agreement on an answer just because they were told its label", async () => {
    const { agreement } = await reviewOf(answersTo([...OTHERS, OTHERS[0]])).edit(
      ...labelling(OTHERS.slice(0, 2), "negative"),
    );
    assert.deepEqual(agreement, { labelled: 2, beforeLearning: 1, afterLearning: 1 });
  });

  it("give a stock answer's label to its other spellings, but not to a blank", async () => {
    const survey = await reviewOf(answersTo(["N/A", "na", "N/A.", ""])).edit(...labelling(["N/A"], "positive"));
    assert.deepEqual(labelsIn(survey), ["positive", "positive", "positive", "none"]);
  });

  it("made under a column's heading still hold, and can be removed, once each row has its question", async () => {
    const table = tableOfRows([
      ["Comments", "Question"],
      [OTHERS[0], "What was good?"],
    ]);
    const { review, update, edit } = reviewOf(table, { questionColumn: null });
    await edit(...labelling([OTHERS[0]], "neutral"));
    const [answer] = (await update({ questionColumn: 1 })).answers;
    assert.deepEqual([answer.question, answer.label], ["What was good?", "neutral"]);
    await review.edit({ kind: "label", answer });
    assert.deepEqual(labelsIn(await update({ questionColumn: 1 })), ["positive"]);
  });

  it("in a column need two rows to overturn a stock answer that others gave too", async () => {
    const labelsWith = async (...given: string[]) => {
      const rows = [0, 1, 2].map((row) => ["Nothing", given[row] ?? ""]);
      return labelsIn(
        await reviewOf(tableOfRows([["What could we do better?", "Label"], ...rows]), { labels: 1 }).update(),
      );
    };
    assert.deepEqual(await labelsWith("neutral"), ["neutral", "positive", "positive"]);
    assert.deepEqual(await labelsWith("neutral", "neutral"), ["neutral", "neutral", "neutral"]);
  });

  it("are undone one by one", async () => {
    const { review, update } = reviewOf(answersTo(OTHERS));
    await update();
    const undoFirst = await review.edit(labelling([OTHERS[0]], "neutral")[0]);
    const undoSecond = await review.edit(labelling([OTHERS[0]], "none")[0]);
    await undoSecond();
    assert.equal(labelsIn(await update())[0], "neutral");
    await undoFirst();
    assert.equal(labelsIn(await update())[0], "positive");
  });
});

describe("next month's export", () => {
  async function afterMay() {
    const csv = (texts: string[]) => `Comments\n${texts.join("\n")}\n`;
    const folder = folderWith({ "may.csv": csv([...DRIPS.slice(0, 4), ...OTHERS]), "june.csv": csv(DRIPS.slice(6)) });
    const open = async (name: string, cache: SurveyCache) =>
      reviewOf(await openTable(join(folder, name)), { project: projectIn(join(folder, ".tonewalk")), cache });
    const cache = cacheInMemory();
    await (await open("may.csv", cache)).edit(...labelling(DRIPS.slice(0, 3), "positive"));
    const june = async (from: SurveyCache) => {
      const survey = await (await open("june.csv", from)).update();
      return [labelsIn(survey).filter((label) => label === "positive").length, survey.lostRulings];
    };
    return { folder, cache, june };
  }

  it("learns from this month's corrections, through the cache or the old export, and says when it has neither", async () => {
    const { folder, cache, june } = await afterMay();
    assert.deepEqual(await june(cacheInMemory()), [6, 0]);
    rmSync(join(folder, "may.csv"));
    assert.deepEqual(await june(cache), [6, 0]);
    assert.deepEqual(await june(cacheInMemory()), [0, 3]);
  });

  it("needs no words or vectors in the project", async () => {
    const folder = join((await afterMay()).folder, ".tonewalk");
    assert.deepEqual(readdirSync(folder), ["surveys.json"]);
    const stored = readFileSync(join(folder, "surveys.json"), "utf8");
    assert.doesNotMatch(stored, /bucket|ceiling|\d\.\d/);
    assert.ok(stored.length < 700);
  });
});
