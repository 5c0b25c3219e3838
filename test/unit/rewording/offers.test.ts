import assert from "node:assert/strict";
import { offered, proposed } from "../../support/offers";

const results = async (sentence: string) => (await offered(sentence)).offers.map(({ result }) => result);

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
      ["It was a total disaster.", "It was a disappointment."],
    ));
  it("suits a person or a thing", () =>
    becomes(["The total is wrong.", "The total is incorrect."], ["He is wrong.", "He is mistaken."]));
  it("takes the same preposition", async () => {
    await becomes(["It was stupid of you to go.", "It was unwise of you to go."]);
    await stays("It is terrible at dates.", "I complained about the noise.");
  });
  it("suits its subject", async () => {
    await becomes(
      ["The fee is ridiculous.", "The fee is unreasonable."],
      ["The ending is ridiculous.", "The ending is implausible."],
      ["The rent is extortionate.", "The rent is high."],
      ["The hotel is extortionate.", "The hotel is expensive."],
      ["The lecture was boring.", "The lecture was dry."],
    );
    await stays("The trainer was boring.", "That remark was tasteless.", "The bank ignored us.");
  });
  it("is left out where it does not suit the noun", async () => {
    assert.deepEqual(await proposed("That is a terrible name."), ["That is a poor name."]);
    assert.deepEqual(await proposed("The launch was shambolic."), ["The launch was disorganized."]);
    await stays("It is an ugly workaround.", "It is a horrible tangle of wires.", "The chart is dangerously sloppy.");
  });
  it("is not offered in a simile or an exclamation", () =>
    stays("The plan is dumb as a rock.", "What a terrible take."));
  it("is not offered in an idiom", () =>
    stays(
      "That is an awful lot of money.",
      "What is wrong with it?",
      "It went from bad to worse.",
      "I hate to bother you.",
      "I feel terrible.",
      "It is over there, silly.",
      "A stupid, stupid idea.",
      "Closing the road was wrong.",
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
      ["Not that you'd notice, but it's fixed.", "It's fixed."],
      ["obviously we wait", "we wait"],
    ));
  it("mends the commas", () =>
    becomes(
      ["Could you, for once, call first?", "Could you call first?"],
      ["The door was open, as usual.", "The door was open."],
      ["If it rains, frankly, we stay in.", "If it rains, we stay in."],
      ["The agenda, such as it is, arrived late.", "The agenda arrived late."],
      ["It began when Kiran, in his infinite wisdom, restarted it.", "It began when Kiran restarted it."],
      ["It is late (obviously).", "It is late."],
      ["It is late, but obviously, we wait.", "It is late, but we wait."],
    ));
  it("mends the article", () => becomes(["Bring a damn umbrella.", "Bring an umbrella."]));
  it("takes an innocent word only beside a harsh one", async () => {
    await becomes(["Seriously, the fridge is disgusting.", "The fridge is unpleasant."]);
    await stays("Seriously, the fridge is full.");
  });
  it("takes a word of degree from a fair complaint", async () => {
    await becomes(["The list is woefully incomplete.", "The list is incomplete."]);
    await stays("It is not completely unreasonable.");
  });
  it("keeps an adjective that is the complaint", async () => {
    await becomes(["We left because of your terrible service.", "We left because of your poor service."]);
    await stays("It proves little, given the pathetic sample size.");
  });
  it("keeps the fault that follows a label", () =>
    becomes(["The app is a piece of junk that crashes daily.", "The app crashes daily."]));
  it("takes scare quotes, but not those round a name", async () => {
    await becomes(['Your "fix" broke the login.', "Your fix broke the login."]);
    await stays('Open your "report" folder.');
  });
  it("is not offered where the rest still stings", () =>
    stays(
      "Do you even know what a fuse is?",
      "You've obviously never worked a night shift.",
      "Obviously, only a brainless moron sits there.",
      "Frankly, some of us have trains to catch.",
      "I don't have time for this nonsense.",
      "Frankly, I expected better from you.",
      "The tea was revolting and the toast tasted like cardboard.",
      "Your fitter botched it and had the cheek to send a bill.",
      "The van was filthy and the driver couldn't have cared less.",
      "The pitch was half-baked and the demo was worse.",
    ));
  it("is not offered where it would leave a fragment", () =>
    stays("If you had bothered to read the rota, you would have seen the new shift."));
  it("leaves the same words where they mean something", () =>
    stays(
      "Explain it clearly.",
      "It is business as usual.",
      "Speak frankly to her.",
      "It is not obviously true.",
      "Obviously.",
      "Imbeciles, the whole department.",
      "Who gives a damn about it?",
      "We finished early, thanks to you.",
    ));
});

describe("a stock phrase", () => {
  it("gets the right end", () =>
    becomes(
      ["How many times do I have to tell you to lock up?", "Please remember to lock up."],
      ["Would it kill you to call.", "Could you please call?"],
    ));
  it("inflects the verb that it keeps", () =>
    becomes(
      ["Nobody bothered to tell us.", "Nobody told us."],
      ["He left without bothering to stop the pump.", "He left without stopping the pump."],
      ["You clearly didn't write it down.", "You may not have written it down."],
      ["You clearly didn't run it.", "You may not have run it."],
      ["You clearly didn't read it.", "You may not have read it."],
    ));
  it("makes up no form of a verb", async () =>
    assert.doesNotMatch((await proposed("You clearly didn't proofread it.", true)).join(), /proofreaded/));
  it("turns a rhetorical question into a request", async () => {
    await becomes(
      ["How hard is it to add a date?", "Could you please add a date?"],
      ["Is it too much to ask that you call first?", "Could you please call first?"],
      ["Why do you insist on renaming it?", "Could you please avoid renaming it?"],
      ["How many times must I say that we close at four?", "Please remember that we close at four."],
    );
    await stays("How hard is it to find a plumber?", "How hard is it to understand that we are shut?");
  });
  it("calms disbelief", async () => {
    await becomes(
      ["I can't believe you sent it.", "I'm surprised that you sent it."],
      ["I can't believe you didn't ask me.", "I wish you had asked me."],
    );
    await stays("I can't believe you when you say that.");
  });
  it("adds please to a curt order only", async () => {
    await becomes(
      ["Send me the file now.", "Please send me the file now."],
      ["Fix the damn lift.", "Please fix the lift."],
    );
    await stays("Send me the file when you can.");
  });
  it("keeps the meaning", async () => {
    await becomes(
      ["The fee is a rip-off.", "The fee is too high."],
      ["The cache is overengineered.", "The cache is more complex than necessary."],
      ["That's rubbish.", "I don't think that's right."],
      ["This is the worst code I have ever seen.", "This code is disappointing."],
    );
    await stays("Stop wasting my time with meetings.", "You never listen to anyone.");
  });
  it("does not shout for an abbreviation", () => becomes(["WTF is this for?", "What is this for?"]));
  it("takes the capital of a barb before it", () =>
    becomes(["With all due respect, how hard is it to sign it?", "Could you please sign it?"]));
  it("keeps the request in a rude order", () => becomes(["Shut up, we are live.", "Please be quiet, we are live."]));
  it("agrees with its subject", () =>
    becomes(
      ["The seam is sloppy.", "The seam needs more care."],
      ["The seams are sloppy.", "The seams need more care."],
      ["The plan was half-baked.", "The plan needed more thought."],
    ));
  it("for a thing is not used of a person", async () => {
    await becomes(["Parking is a joke.", "Parking is not good enough."]);
    await stays("Kevin is a joke.", "The plumber is a joke.", "He's a mess.", "The pickers are lazy.");
  });
  it("keeps a verb that another adjective shares", () =>
    becomes(["The draft is sloppy and late.", "The draft is unpolished and late."]));
  it("fits what follows it", () =>
    stays(
      "The copy is a farce, and so is the cover.",
      "Only a fool would believe those projections.",
      "Your use case is not my problem.",
    ));
  it("is changed together with the rest", () =>
    becomes(["Frankly, you failed to attach it yet again.", "You did not attach it."]));
});

describe("removing a sentence or a clause", () => {
  it("is offered where it tells the reader nothing", () =>
    becomes(
      ["You are a complete moron.", ""],
      ["Oh, grow up!", ""],
      ["No offence, but you should know better.", ""],
      ["Tell me what it is for, or is that beyond you?", "Tell me what it is for."],
      ["Please send the invoice today, or are you too stupid for that?", "Please send the invoice today."],
      ["Don't be so dense, the key is on the left.", "The key is on the left."],
    ));
  it("is never offered where it has a point, however rude", async () => {
    for (const sentence of [
      "Your grasp of statistics is laughable.",
      "The author's tone is smug.",
      "The contractor is incompetent.",
      "You're useless at scheduling.",
      "You're a terrible driver.",
      "This reads like a school project.",
      "You 2 are morons.",
    ])
      assert.ok(!(await results(sentence)).includes(""), sentence);
  });
});

describe("the sentence model", () => {
  it("lets through a change that leaves a rude sentence civil", async () =>
    assert.deepEqual(await results("Your stupid script deleted my files."), ["Your script deleted my files."]));
  it("holds back one that leaves an accusation or a jibe", async () => {
    for (const sentence of [
      "You obviously lost the key, so don't pretend it was stolen.",
      "I'm sick of doing your filing because you can't read a label.",
      "Wow, only three weeks to sign one form.",
    ])
      assert.deepEqual(await results(sentence), [], sentence);
  });
  it("holds back one that leaves it rude", async () => {
    const sentence = "Obviously, you are a fat pig who belongs in a sty.";
    assert.deepEqual(await proposed(sentence), ["You are a fat pig who belongs in a sty."]);
    assert.deepEqual(await results(sentence), []);
  });
});
