import assert from "node:assert/strict";
import type { Encoder } from "../../../server/sentence/encoder";
import type { JudgedSurvey } from "../../../server/survey/judged";
import { Encodings } from "../../../server/survey/answers/encodings";
import { AnswerReader } from "../../../server/survey/answers/reader";
import { answersTo, cacheInMemory, judges, reviewOf, tableOfRows } from "../../support/surveys";

const MODES = { "with the sentence model": {}, "by the walk alone": { encoder: undefined } };
const PLACES = "hall lobby annex office studio garden kitchen library corridor workshop basement gallery".split(" ");
const VARIED = PLACES.flatMap((place) => [`The ${place} was lovely`, `The ${place} was filthy`]);

for (const [mode, setting] of Object.entries(MODES)) {
  const labelsOf = async (texts: string[], question?: string) =>
    (await reviewOf(answersTo(texts, question), setting).update()).answers.map(({ label }) => label);

  describe(`a survey's labels, ${mode}`, () => {
    it("give none to what stands for a missing answer", async () => {
      const texts = ["", "N/A", "Did not answer", "Declined to answer", "Left blank", "[Not answered]", "SKIPPED."];
      assert.deepEqual(
        await labelsOf(texts),
        texts.map(() => "none"),
      );
    });

    it("give none to any one placeholder that fills a column", async () => {
      const labels = await labelsOf([...VARIED, ...Array<string>(20).fill("Interview terminated early")]);
      assert.deepEqual(new Set(labels.slice(VARIED.length)), new Set(["none"]));
      assert.ok(!labels.slice(0, VARIED.length).includes("none"));
    });

    it("keep an answer that many people really gave", async () => {
      const many = (text: string) => Array<string>(20).fill(text);
      assert.equal(
        (await labelsOf([...VARIED, "Far too expensive for me", ...many("Too expensive")])).at(-1),
        "negative",
      );
      assert.equal((await labelsOf([...VARIED, ...many("Very good")])).at(-1), "positive");
      assert.equal((await labelsOf(many("The showers were filthy."))).at(-1), "negative");
    });

    it("never take a request for praise", async () => {
      const requests = [
        "We need affordable apartments.",
        "The town needs safe, clean parks.",
        "Please build a good library.",
        "I would like a nice quiet room",
      ];
      assert.deepEqual(
        (await labelsOf(requests, "Comment")).filter((label) => label === "positive"),
        [],
      );
      const thanks = [
        "I want to thank the wonderful nurse.",
        "All my needs were met by lovely people.",
        "Please keep up the great work!",
      ];
      assert.deepEqual(await labelsOf(thanks, "Comment"), ["positive", "positive", "positive"]);
    });

    it("say how a question was read, and read it as the analyst says", async () => {
      const question = "To the best of your understanding, how does it work?";
      const { update, edit } = reviewOf(answersTo(["The parking"], question), setting);
      assert.deepEqual((await update()).columns[0].questions, [{ question, asks: "anything", isChosen: false }]);
      const chosen = await edit({ kind: "readQuestion", question, asks: "complaint" });
      assert.deepEqual([chosen.columns[0].questions[0].isChosen, chosen.answers[0].label], [true, "negative"]);
      assert.equal((await edit({ kind: "readQuestion", question })).answers[0].label, "neutral");
    });

    it("read each row under its own question", async () => {
      const rows = [
        ["Answer", "Question"],
        ["Nothing", "What was good?"],
        ["Nothing", "What could we do better?"],
      ];
      const { answers } = await reviewOf(tableOfRows(rows), { ...setting, questionColumn: 1 }).update();
      assert.deepEqual(
        answers.map(({ label }) => label),
        ["negative", "positive"],
      );
    });
  });
}

describe("answers that may need action", () => {
  it("are flagged at the sentence that says so", async () => {
    const texts = [
      "The food was fine. There are bare live wires hanging in the stairwell.",
      "My supervisor harasses and threatens me every day.",
      "Lovely stay. Please ring me about my booking.",
      "The soup was cold.",
    ];
    const { answers } = await reviewOf(answersTo(texts)).update();
    assert.deepEqual(
      answers.map(({ text, flags }) => flags.map(({ kind, start }) => `${kind} ${text.slice(start, start + 6)}`)),
      [["danger There "], ["abuse My sup"], ["contact Please"], []],
    );
  });

  for (const [kind, texts] of Object.entries({
    danger: [
      "My mother was left in a soiled bed for two days.",
      "I was given the wrong medication.",
      "The smoke alarms have been disconnected for weeks.",
      "Nobody would miss me.",
    ],
    contact: ["A callback would be appreciated.", "Don't email, please ring me."],
    nothing: [
      "Answer the phone",
      "I was charged twice and am still waiting for a refund.",
      "My parcel was left in the rain and I am still waiting for a replacement.",
      "The website kicked me off twice.",
      "Call me old-fashioned, but I like paper tickets.",
      "I do not want to be contacted.",
      "Please don't contact me again.",
    ],
  })) {
    it(`are told from their look-alikes: ${kind}`, async () => {
      const { answers } = await reviewOf(answersTo(texts)).update();
      assert.deepEqual(
        answers.map(({ text, flags }) => [text, flags[0]?.kind ?? "nothing"]),
        texts.map((text) => [text, kind]),
      );
    });
  }
});

describe("a review", () => {
  const MANY = Array.from({ length: 450 }, (_, room) => `Room ${room} was ${room % 2 ? "filthy" : "lovely"}`);

  function watched(): Encoder & { read: string[] } {
    const { encoder } = judges();
    const read: string[] = [];
    return {
      ...encoder,
      read,
      encode: (sentences, options) => (read.push(...sentences), encoder.encode(sentences, options)),
    };
  }

  it("runs the model again neither for a change of gamma, nor on reopening, nor on unedited answers", async () => {
    const [encoder, cache] = [watched(), cacheInMemory()];
    const { review, inputs, update } = reviewOf(answersTo(VARIED), { encoder, cache });
    const first = await review.update(inputs);
    assert.ok(encoder.read.splice(0).includes(VARIED[0]));
    assert.equal(await review.update(inputs), first);
    await update({ options: { gamma: 0.5 } });
    const again = await reviewOf(answersTo(VARIED), { encoder, cache }).update();
    assert.deepEqual([encoder.read, again.answers], [[], first.columns[0].answers]);
    await update({ table: answersTo([...VARIED, "It was lovely"]) });
    assert.deepEqual(encoder.read, ["It was lovely"]);
  });

  it("gives the model a sentence once, however many answers have it", async () => {
    const encoder = watched();
    await reviewOf(answersTo(MANY.slice(0, 120).map((answer) => `${answer}. Thank you.`)), { encoder }).update();
    assert.ok(encoder.read.includes("Thank you."));
    assert.equal(new Set(encoder.read).size, encoder.read.length);
  });

  it("keeps in its cache what was read of a file, until another has replaced it", async () => {
    const [encoder, cache] = [watched(), cacheInMemory()];
    const codebook = { name: "themes.tsv", text: "Rooms" };
    const readsFirst = async (from: number, to: number) => {
      await reviewOf(answersTo(MANY.slice(from, to)), { encoder, cache, codebook }).update();
      return encoder.read.splice(0).includes(MANY[from]);
    };
    const reads = [];
    for (const from of [0, 10, 0, 200, 0]) reads.push(await readsFirst(from, from + 80));
    assert.deepEqual(reads, [true, false, false, true, true]);
  });

  it("compares a clause by its vector though its apostrophe is mangled", async () => {
    const reader = new AnswerReader(judges().analyser, new Encodings(judges().encoder));
    const walked = reader.walk("I couldn`t park", { gamma: 0.7 });
    await reader.encodings?.fetch(walked.wanted);
    assert.ok(reader.read(walked).clauses[0].vector);
  });

  it("gives a provisional look first, takes a label then, and goes on after it is stopped", async () => {
    const { review, inputs } = reviewOf(answersTo(MANY));
    const stop = new AbortController();
    let first: JudgedSurvey | undefined;
    const provisional = (survey: JudgedSurvey) => ((first = survey), stop.abort(new Error("Stopped")));
    await assert.rejects(review.update(inputs, { signal: stop.signal, provisional }), /Stopped/);
    const [answer] = first?.columns[0].answers ?? [];
    assert.deepEqual([first?.stage, answer.label, answer.confidence], ["provisional", "positive", undefined]);
    await review.edit({ kind: "label", answer, label: "neutral" });
    await assert.rejects(review.edit({ kind: "addTheme", name: "Rooms", description: "" }), /still being found/);

    const steps: number[] = [];
    const { stage, columns } = await review.update(inputs, { progress: (done) => void steps.push(done) });
    assert.deepEqual([stage, columns[0].answers[0].label], ["final", "neutral"]);
    assert.ok(columns[0].answers.every(({ confidence }) => confidence !== undefined));
    assert.ok(steps.length > 1 && steps.every((done, place) => done <= 1 && done >= (steps[place - 1] ?? 0)));
  });
});
