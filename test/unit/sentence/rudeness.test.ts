import assert from "node:assert/strict";
import { judge } from "../../support/sentence-model";

describe("rudeness", () => {
  for (const [kind, text] of [
    ["insult", "Only a moron would write this."],
    ["condescension", "Maybe ask a grown-up to help you with it."],
    ["sarcasm", "Wow, thanks so much for breaking the release, genius."],
    ["slight", "Women are too emotional to lead a team like this."],
    ["swearing", "What the fuck is this shit?"],
  ]) {
    it(`finds ${kind}, and calls it negative`, async () => {
      const { rude, rudeness, label, sentences } = await judge(text);
      assert.deepEqual([rude, rudeness >= 0.5, label, sentences[0].rude?.kind], [true, true, "negative", kind]);
    });
  }

  it("points to the words that weigh most", async () => {
    const text = "Thanks for the patch. The loop on line 12 is idiotic.";
    const [first, second] = (await judge(text)).sentences;
    assert.equal(first.rude, undefined);
    assert.match(second.rude?.words.map(({ start, end }) => text.slice(start, end)).join() ?? "", /^(is )?idiotic$/);
  });

  it("is not hidden between two inch marks, or between two quotations", async () => {
    for (const text of [
      'Order 5" pipes, you complete idiot, not 6" ones.',
      'It is "on", you complete idiot, not "off".',
    ])
      assert.equal((await judge(text)).rude, true, text);
  });

  for (const text of [
    "The release failed and we lost two days of data.",
    "Learn more.",
    "The parser cannot know which of your words is a name.",
    "I disagree with this approach, and I cannot approve it.",
    "Kill the zombie process and dump the garbage collector's state.",
    'The caller shouted "you are a useless idiot" and hung up.',
    "He said «only a complete idiot would write this».",
    "He said „only a complete idiot would write this“.",
    'The subject was "Remove the "clever" hack that some moron wrote".',
    "He wrote: “This is garbage. You are all idiots.”",
  ]) {
    it(`passes: ${text}`, async () => assert.equal((await judge(text)).rude, false));
  }
});
