import assert from "node:assert/strict";
import { analyse } from "../../support/marks";

function under(question: string, answers: Record<string, string>): void {
  const found = Object.keys(answers).map((text) => {
    const { label, nonAnswer } = analyse(text, { question });
    return [text, nonAnswer ? "none" : label];
  });
  assert.deepEqual(Object.fromEntries(found), answers);
}

describe("an answer, in the light of its question", () => {
  it("is a complaint where one was asked for, unless it is 'nothing' or plain praise", () =>
    under("What could we do better?", {
      "More parking": "negative",
      "Friendlier staff": "negative",
      "Be more helpful": "negative",
      "Improve the signs": "negative",
      Nothing: "positive",
      "Nothing!!": "positive",
      "I can't think of anything.": "positive",
      "No improvement needed": "positive",
      "Nothing, it was all lovely": "positive",
      "Everything was excellent, thank you": "positive",
      "Nothing was explained": "negative",
      "N/A": "none",
    }));

  it("is praise where praise was asked for, unless it is 'nothing' or a plain complaint", () =>
    under("What was good?", {
      "More parking": "positive",
      "The location": "positive",
      Everything: "positive",
      Nothing: "negative",
      "Not much": "negative",
      "It was awful": "negative",
      "-": "none",
    }));

  it("stands by itself under an open question", () =>
    under("Any other comments?", {
      "I come on Tuesdays.": "neutral",
      "More parking please": "negative",
      None: "none",
      "No comment": "none",
      "": "none",
      "👍": "positive",
    }));

  it("tells 'like least' from 'like'", () => {
    under("What did you like least?", { "The food": "negative" });
    under("What did you like most?", { "The food": "positive" });
    under("What did you like or dislike?", { "The food": "neutral" });
    under("Is there anything you would like to add?", { "The food": "neutral" });
  });

  it("says that the question counted", () => {
    const [{ reasons }] = analyse("The food", { question: "What should we improve?" }).sentences;
    assert.deepEqual(reasons, ["the question asks what could be better"]);
  });
});
