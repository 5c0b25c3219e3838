import assert from "node:assert/strict";
import { analyse, analyser } from "../../support/marks";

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

describe("a question", () => {
  const readings = {
    praise: [
      "What did you like about the course?",
      "What was the best part of your stay?",
      "To help us improve, tell us what went well.",
      "Best",
      "Likes",
    ],
    complaint: [
      "What didn't you like about it?",
      "What would you like to see next year?",
      "Which session was least useful?",
      "What is your least favourite feature?",
      "To the best of your knowledge, what went wrong?",
      "What would you like to change?",
    ],
    anything: [
      "To the best of your understanding, how does it work?",
      "What is the best way to reach you?",
      "Which of these best describes your role?",
      "Where would you like to sit?",
      "What does a normal day look like?",
      "Name at least one tool that you use.",
      "To help us improve, please describe your visit.",
      "Did you enjoy the show? Tell us why.",
      "How has your routine changed?",
    ],
  };
  for (const [asked, questions] of Object.entries(readings)) {
    for (const question of questions)
      it(`asks for ${asked}: ${question}`, () => assert.equal(analyser().askedBy(question), asked));
  }

  it("gives way to what the caller says was asked", () => {
    const { asked, label } = analyse("The food", { question: "What was good?", asked: "complaint" });
    assert.deepEqual({ asked, label }, { asked: "complaint", label: "negative" });
  });
  it("adds nothing to a sentence's own tally", () => {
    const [{ label, positive, negative, words }] = analyse("The table", { asked: "praise" }).sentences;
    assert.deepEqual({ label, positive, negative, words }, { label: "positive", positive: 0, negative: 0, words: 2 });
  });
  it("is not needed to tell that an answer says nothing", () => {
    const answers = ["None, thank you", "Nothing was explained"];
    assert.deepEqual(
      answers.map((text) => analyse(text).saysNothing),
      [true, false],
    );
  });
});
