import assert from "node:assert/strict";
import { toneOfDocument } from "../../../server/sentence/document";
import { decide } from "../../../server/sentence/verdict";
import { analyse } from "../../support/marks";
import { encoder, judge } from "../../support/sentence-model";

const labelOf = async (text: string, question?: string) => (await judge(text, { question })).label;
const slices = (text: string, spans: readonly { start: number; end: number }[]) =>
  spans.map(({ start, end }) => text.slice(start, end));

describe("the two judges together", () => {
  it("hear a complaint that has no negative word, and say that the sentence decided", async () => {
    const [{ label, marks, isOverruled, reasons }] = (await judge("It took them five weeks to send a one-line reply."))
      .sentences;
    assert.deepEqual([label, marks, isOverruled], ["negative", [], true]);
    assert.match(reasons.join(), /sentence as a whole decided/);
  });

  it("keep the walk's marks as they are, where the words carry tone", async () => {
    const text = "The guide was wonderful, and the hotel was filthy.";
    const { marks } = await judge(text);
    assert.deepEqual(slices(text, marks), ["wonderful", "filthy"]);
    assert.deepEqual(marks, analyse(text).marks);
  });

  it("keep the mark of a word that goes against its sentence", async () => {
    const text = "Despite the awful weather, we had a good time.";
    assert.deepEqual(slices(text, (await judge(text)).marks), ["awful", "good"]);
  });

  it("keep the mark of a word too rare for the model to know", async () =>
    assert.equal((await judge("He is not cantankerous.")).marks.length, 1));

  it("take the mark from a word that carries no tone there", async () => {
    const text = "The hostile takeover closed in May.";
    const { label, marks, sentences } = await judge(text);
    assert.deepEqual([label, marks], ["neutral", []]);
    assert.ok(slices(text, sentences[0].withdrawn).includes("hostile"));
  });

  it("read the end of a sentence that is longer than the model's window", async () => {
    const list = Array.from({ length: 30 }, (_, i) => `room 10${i}b`).join(", ");
    assert.equal(await labelOf(`We saw ${list}, and all were filthy and disgusting`), "negative");
    assert.equal(await labelOf(`We saw ${list}, and all were spotless and delightful`), "positive");
  });

  it("give a sentence the same result whatever stands beside it", async () => {
    const alone = (await judge("The soup was cold.")).sentences[0];
    const second = (await judge("What a wonderful evening! The soup was cold.")).sentences[1];
    assert.deepEqual([second.label, second.score, second.rudeness], [alone.label, alone.score, alone.rudeness]);
  });

  it("let gamma move the score with no second pass", async () => {
    const text = "The room was plain and the view was decent.";
    const { score } = await judge(text);
    const again = (gamma: number) => decide(text, analyse(text, { gamma }), encoder(), encoder().known).score;
    assert.equal(again(0.8), score);
    assert.ok(again(0.05) < score);
  });

  it("leave another language to the walk", async () => {
    const text = "Le service était vraiment excellent et la chambre très agréable.";
    const { label, score, sentences } = await judge(text);
    assert.deepEqual([label, score, sentences[0].encoding], ["positive", analyse(text).score, undefined]);
  });

  it("call a passage mixed when it both praises and blames", async () =>
    assert.ok((await judge("The food was superb. We waited two hours for it.")).mixed));

  it("give a document of one paragraph that paragraph's tone", async () => {
    const passage = await judge("Thanks for the draft. The second chapter drags.");
    const { label, score, confidence } = toneOfDocument([passage], encoder().head);
    assert.deepEqual([label, score, confidence], [passage.label, passage.score, passage.confidence]);
  });

  describe("under a survey question", () => {
    const QUESTIONS = ["What was good?", "What could we do better?", "Any other comments?"];
    for (const [answer, ...labels] of [
      ["The food", "positive", "negative", "neutral"],
      ["Nothing", "negative", "positive", "neutral"],
      ["It was awful", "negative", "negative", "negative"],
      ["It was excellent", "positive", "positive", "positive"],
    ]) {
      it(`read "${answer}"`, async () =>
        assert.deepEqual(await Promise.all(QUESTIONS.map((question) => labelOf(answer, question))), labels));
    }

    it("know a non-answer that no table lists", async () =>
      assert.ok((await judge("Haven't used it so can't say", { question: QUESTIONS[2] })).nonAnswer));
  });
});

describe("terse text", () => {
  for (const [text, label, marked] of [
    ["The rude receptionist", "negative", ["rude"]],
    ["The error message is useless.", "negative", ["useless"]],
    ["A table.", "neutral", []],
    ["Kill the process.", "neutral", []],
  ] as const) {
    it(`is ${label}: ${text}`, async () => {
      const passage = await judge(text);
      assert.deepEqual([passage.label, passage.marks.map(({ start, end }) => text.slice(start, end))], [label, marked]);
    });
  }
});
