import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { projectInMemory } from "../../../server/project/surveys";
import type { JudgedAnswer, Theme } from "../../../server/survey/judged";
import { answersTo, reviewOf } from "../../support/surveys";

const SAMPLE = Papa.parse<string[]>(
  readFileSync(join(__dirname, "../../../resources/samples/survey.csv"), "utf8").trim(),
)
  .data.slice(1, 250)
  .map((row) => row[2]);

const namesOf = ({ themes }: { themes: readonly Theme[] }) => themes.map(({ name }) => name);
const codesOf = ({ answers }: { answers: readonly JudgedAnswer[] }) =>
  answers.map(({ themes }) => themes.map(({ theme }) => theme));
const codebook = (text: string) => ({ name: "codebook.tsv", text });

describe("themes from a codebook", () => {
  it("have the tone of their own clause", async () => {
    const { answers } = await reviewOf(answersTo(["Lovely friendly nurses but a very long wait"]), {
      codebook: codebook("Staff attitude\nTimeliness\nFood"),
    }).update();
    const [{ text, themes }] = answers;
    assert.deepEqual(themes.map(({ theme, tone, start, end }) => [theme, tone, text.slice(start, end)]).sort(), [
      ["Staff attitude", "positive", "Lovely friendly nurses"],
      ["Timeliness", "negative", "a very long wait"],
    ]);
  });

  it("are found by meaning, and not given to general praise, non-answers or other subjects", async () => {
    const texts = [
      "The lawns and flower beds are overgrown",
      "It costs a fortune",
      "Excellent, thank you!",
      "Nothing",
      "My password was rejected",
    ];
    const survey = await reviewOf(answersTo(texts), { codebook: codebook("Gardens\nAffordability") }).update();
    assert.deepEqual(codesOf(survey), [["Gardens"], ["Affordability"], [], [], []]);
  });

  it("do not depend on the other answers", async () => {
    const setting = { codebook: codebook("Parking\nCleanliness\nStaff attitude\nSwimming") };
    const all = codesOf(await reviewOf(answersTo(SAMPLE), setting).update());
    assert.ok(all.slice(0, 20).flat().length > 10);
    assert.deepEqual(codesOf(await reviewOf(answersTo(SAMPLE.slice(0, 20)), setting).update()), all.slice(0, 20));
  });
});

for (const [mode, setting] of Object.entries({
  "with the sentence model": {},
  "by shared words": { encoder: undefined },
})) {
  describe(`themes found unaided, ${mode}`, () => {
    it("are at most 25, and the same in any order of rows", async () => {
      const survey = await reviewOf(answersTo(SAMPLE), setting).update();
      const reversed = await reviewOf(answersTo(SAMPLE.toReversed()), setting).update();
      assert.ok(namesOf(survey).includes("Parking") && survey.themes.length <= 25, namesOf(survey).join());
      assert.deepEqual([reversed.themes, codesOf(reversed).reverse()], [survey.themes, codesOf(survey)]);
    });

    it("are named in respondents' own words, once each, and never after a person", async () => {
      const texts = [
        "My carer left at noon.",
        "The carer changed again.",
        "A new carer came.",
        "There is no work life balance",
        "No work life balance here",
      ];
      const gossip = ["I saw Okonkwo on Monday.", "Ask Okonkwo about it.", "We told Okonkwo."];
      const survey = await reviewOf(answersTo([...texts, ...gossip]), setting).update();
      assert.deepEqual(
        namesOf(survey)
          .map((name) => name.replace("-", " "))
          .sort(),
        ["Carer", "Work life balance"],
      );
    });

    it("are none where there is only general praise", async () => {
      const survey = await reviewOf(
        answersTo(["Great service", "Excellent, thank you", "Very good", "Great experience", "N/A"]),
        setting,
      ).update();
      assert.deepEqual(survey.themes, []);
    });
  });
}

describe("themes in another language", () => {
  it("are found by shared words", async () => {
    const texts = [
      "La piscina estaba muy sucia y fría",
      "No me gustó nada la piscina",
      "El desayuno fue muy bueno",
      "El desayuno es muy caro",
    ];
    assert.deepEqual(codesOf(await reviewOf(answersTo(texts, "¿Qué opina del hotel?")).update()), [
      ["Piscina"],
      ["Piscina"],
      ["Desayuno"],
      ["Desayuno"],
    ]);
  });
});

describe("editing themes", () => {
  async function opened() {
    const review = reviewOf(answersTo(SAMPLE));
    const survey = await review.update();
    return { ...review, survey, before: codesOf(survey) };
  }

  it("moves no answer on a rename, and the result is a codebook for the next export", async () => {
    const { edit, project, before } = await opened();
    const renamed = await edit({ kind: "renameTheme", theme: "Parking", name: "Code 7" });
    assert.deepEqual(
      codesOf(renamed),
      before.map((names) => names.map((name) => (name === "Parking" ? "Code 7" : name))),
    );
    assert.match(project.readCodebook()?.text ?? "", /^Code 7\t/m);
    const next = await reviewOf(answersTo(["Nowhere to leave the car"]), { project }).update();
    assert.deepEqual([next.hasCodebook, codesOf(next)], [true, [["Code 7"]]]);
  });

  it("gives a merged theme the answers of both", async () => {
    const { edit, before } = await opened();
    const isIn =
      (...names: string[]) =>
      (codes: string[]) =>
        codes.some((name) => names.includes(name));
    const merged = await edit({ kind: "mergeThemes", theme: "Parking", into: "Prices" });
    assert.ok(!namesOf(merged).includes("Parking") && before.some(isIn("Parking")));
    assert.deepEqual(codesOf(merged).map(isIn("Prices")), before.map(isIn("Parking", "Prices")));
  });

  it("does not force a deleted theme's answers into the others, and can be undone", async () => {
    const { review, update, project, before } = await opened();
    const undo = await review.edit({ kind: "deleteTheme", theme: "Parking" });
    assert.deepEqual(
      codesOf(await update()),
      before.map((names) => names.filter((name) => name !== "Parking")),
    );
    await undo();
    assert.deepEqual([codesOf(await update()), project.readCodebook()], [before, undefined]);
  });

  it("does not undo an edit over what was then typed into the codebook", async () => {
    const { review, project } = await opened();
    const undo = await review.edit({ kind: "deleteTheme", theme: "Parking" });
    await project.changeCodebook((text) => `${text}Lifts\n`);
    await assert.rejects(undo(), /edited elsewhere/);
    assert.match(project.readCodebook()?.text ?? "", /Lifts/);
  });

  it("splits a theme into two of its subjects", async () => {
    const texts = ["pool", "kitchen"].flatMap((place) => [
      `The ${place} was dirty`,
      `Filthy ${place}`,
      `The ${place} needs cleaning`,
    ]);
    const { edit } = reviewOf(answersTo(texts));
    await edit({ kind: "useCodebook", file: codebook("Cleanliness") });
    assert.deepEqual(codesOf(await edit({ kind: "splitTheme", theme: "Cleanliness" })).flat(), [
      "Pool",
      "Pool",
      "Pool",
      "Kitchen",
      "Kitchen",
      "Kitchen",
    ]);
    await assert.rejects(edit({ kind: "splitTheme", theme: "Pool" }), /too few different subjects/);
  });

  it("adds a theme, and refuses a name that is taken or unfit", async () => {
    const { edit } = reviewOf(answersTo(["Someone's dog ran through the hall", "The car park was full"]));
    assert.equal(codesOf(await edit({ kind: "addTheme", name: "Pets", description: "dogs and cats" }))[0][0], "Pets");
    await assert.rejects(edit({ kind: "addTheme", name: " pets", description: "" }), /already a theme "Pets"/);
    await assert.rejects(edit({ kind: "renameTheme", theme: "Pets", name: " " }), /needs a name/);
  });

  it("puts an answer in or out of a theme, and with it those much like it", async () => {
    const texts = [
      "The barrier did not lift",
      "The barrier would not lift up",
      "The towels were damp",
      "We walked in the park",
      "We walked round the park",
      "The car park was full",
    ];
    const project = projectInMemory();
    const { edit } = reviewOf(answersTo(texts), { project });
    await edit({ kind: "useCodebook", file: codebook("Parking") });
    const code = (row: number, isIn: boolean) =>
      ({ kind: "code", answer: { question: "Comments", text: texts[row] }, theme: "Parking", isIn }) as const;
    const survey = await edit(code(0, true), code(3, false));
    assert.deepEqual(
      codesOf(survey).map(({ length }) => length),
      [1, 1, 0, 0, 0, 1],
    );
    assert.equal(survey.answers[0].themes[0].by, "analyst");
    assert.doesNotMatch(JSON.stringify(project.readStore()), /barrier/);
  });
});
