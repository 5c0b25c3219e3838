import assert from "node:assert/strict";
import { offered, proposed } from "../../support/offers";

async function becomes(...pairs: (readonly [string, string])[]): Promise<void> {
  for (const [sentence, result] of pairs) assert.equal((await proposed(sentence))[0], result);
}

async function stays(...sentences: string[]): Promise<void> {
  for (const sentence of sentences) assert.deepEqual(await proposed(sentence), [], sentence);
}

describe("a milder word", () => {
  it("mends the article and drops a word of degree", () =>
    becomes(
      ["It is an absolutely awful idea.", "It is a poor idea."],
      ["It was a total disaster.", "It was a setback."],
    ));
  it("suits a person or a thing", () =>
    becomes(["The total is wrong.", "The total is incorrect."], ["He is wrong.", "He is mistaken."]));
  it("takes the same preposition", async () => {
    await becomes(["It was stupid of you to go.", "It was misguided of you to go."]);
    await stays("It is terrible at sorting.", "I complained about the noise.");
  });
  it("is not offered in an idiom", () =>
    stays(
      "That is an awful lot of money.",
      "What is wrong with it?",
      "It went from bad to worse.",
      "I hate to bother you.",
      "I feel terrible.",
      "It all went wrong.",
      "We use lazy loading.",
    ));
  it("is not offered in another sense", () =>
    stays("You confused the two flags.", "They mock everything.", "Please ignore my last message."));
  it("is not offered where it only says how bad", () =>
    stays("We made a terrible mess.", "It was a horrible mistake."));
  it("is not offered under a negation, in a measure or in a quotation", () =>
    stays(
      "It is not awful.",
      "It is too ugly to ship.",
      "It is so ugly that it hurts.",
      'She wrote "what a terrible idea it is" on it.',
    ));
});

describe("removing a barb", () => {
  it("mends the capital", () =>
    becomes(
      ["Obviously, you need a key.", "You need a key."],
      ["As I already said, iOS is out.", "iOS is out."],
      ["obviously we wait", "we wait"],
    ));
  it("mends the commas", () =>
    becomes(
      ["Could you, for once, call first?", "Could you call first?"],
      ["The door was open, as usual.", "The door was open."],
      ["If it rains, frankly, we stay in.", "If it rains, we stay in."],
      ["It is late (obviously).", "It is late."],
      ["It is late, but obviously, we wait.", "It is late, but we wait."],
    ));
  it("mends the article", () => becomes(["Bring a damn umbrella.", "Bring an umbrella."]));
  it("leaves the same words where they mean something", () =>
    stays(
      "Explain it clearly.",
      "It is business as usual.",
      "Speak frankly to her.",
      "It is not obviously true.",
      "Obviously.",
    ));
});

describe("a stock phrase", () => {
  it("gets the right end", () =>
    becomes(
      ["How many times do I have to tell you to lock up?", "Please remember to lock up."],
      ["Would it kill you to call.", "Could you please call?"],
    ));
  it("is changed together with the rest", () =>
    becomes(["Frankly, you failed to attach it yet again.", "You did not attach it."]));
});

describe("the sentence model", () => {
  const results = async (sentence: string) => (await offered(sentence)).offers.map(({ result }) => result);
  it("lets through a change that leaves a rude sentence civil", async () =>
    assert.deepEqual(await results("Your stupid script deleted my files."), ["Your script deleted my files."]));
  it("holds back one that leaves it rude", async () => {
    const sentence = "Obviously, only a brainless moron would sit there.";
    assert.deepEqual(await proposed(sentence), ["Only a brainless moron would sit there."]);
    assert.ok(!(await results(sentence)).includes("Only a brainless moron would sit there."));
  });
  it("finds a clause that is all barb", async () =>
    assert.deepEqual(await results("Please send the invoice today, or are you too stupid for that?"), [
      "Please send the invoice today.",
    ]));
  it("never removes a sentence that holds a figure", async () => {
    assert.deepEqual(await results("You are a moron."), [""]);
    assert.deepEqual(await results("You 2 are morons."), []);
  });
});
