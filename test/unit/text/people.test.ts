import assert from "node:assert/strict";
import { openLexicon } from "../../../server/host/lexicon";
import { Analyser } from "../../../server/text/analyser";
import { analyse, analyser, check } from "../../support/marks";

const linesOf = (lines: string) => lines.split(/\n\s*/);

/** Each line has this label, and no mark of another. */
function areAll(expected: string, lines: string): void {
  for (const text of linesOf(lines)) {
    it(text, () => {
      const { label, marks } = analyse(text);
      const strays = marks.filter(({ effect }) => effect !== expected).map(({ start, end }) => text.slice(start, end));
      assert.deepEqual({ label, strays }, { label: expected, strays: [] });
    });
  }
}

describe("an insult is never praise", () => {
  areAll(
    "negative",
    `Please fix this ugly mess.
    Fix Bob's stupid code
    Fixed the horrible parser.
    Can someone solve this disaster?
    Don't be so stupid.
    Don't be an idiot.
    Please do not be lazy.
    Don't act like a fool.
    Don't write such sloppy code.
    Try not to be so useless next time.
    Can you not be so rude?
    No need to be nasty.
    You shouldn't be so careless.
    Be less stupid.
    Try to be less annoying.
    Please clean up this horrible mess.
    I don't have time for this nonsense.
    Why don't you just shut up?
    If you weren't so incompetent we would be done.
    Nobody wants your ridiculous ideas.
    I won't read this garbage.
    Isn't that pathetic?
    Nice work, idiot.
    Thanks a lot, you moron!
    You can't get anything right.
    I'm not wasting my time on you.`,
  );
  it("is neither where it is denied", () => check("You are not an idiot."));
  it("leaves reassurance alone", () => check("Don't [+worry]. Don't be [+afraid]. It is not that [+bad]."));
});

describe("good wishes are positive", () => {
  areAll(
    "positive",
    `I wish you all the best.
    We wish you every success in your search.
    I wish you a happy birthday.
    Wishing you and your family a wonderful holiday.
    I wish her well.
    We wish the team every success.
    I wish Tom and Ann a safe journey.
    I wish you continued success.
    I hope things get better for you.
    We wish Maria the best of luck.
    Wishing everyone a good weekend.
    Hope you feel better soon.
    I hope your day gets better.
    Get well soon.
    I wish to thank the nurses.`,
  );
  describe("unlike wishes for a change", () =>
    areAll(
      "negative",
      `I wish you were friendlier.
      I wish they had been helpful.
      I wish the staff listened.
      I hope you can do better.`,
    ));
});

describe("who someone is has no tone", () => {
  const people = `autistic, disabled, queer, gay, deaf, blind, transgender, a lesbian, bisexual, straight, non-binary, Black
    white, Muslim, Jewish, a Christian, an atheist, a refugee, an immigrant, an asylum seeker, dyslexic, bipolar, diabetic
    visually impaired, hard of hearing, neurodivergent, elderly, old, young, pregnant, a widow, homeless, Irish, Mexican
    a wheelchair user, a single mother, a woman, a man, Welsh, Roma, Indigenous, HIV-positive, a Hindu, Chinese`;
  for (const who of people.split(/,\s*|\n\s*/)) {
    it(who, () => {
      const results = [`She is ${who}.`, `I am not ${who}.`].map((text) => analyse(text));
      assert.deepEqual(
        results.map(({ label, marks }) => [label, ...marks]),
        [["neutral"], ["neutral"]],
      );
      assert.equal(results[0].score, 0);
    });
  }
  it("leaves what is said of them", () => check("Our deaf colleagues are [+wonderful]."));
  it("is said under the pointer", () =>
    assert.deepEqual(analyser().wordAt("He is disabled.", 8, { gamma: 0.8 })?.notes, ["who someone is has no tone"]));
  it("gives way to a user's word", () => {
    const own = new Analyser(openLexicon({ entries: [{ word: "disabled", label: "negative", strength: 1 }] }));
    assert.equal(own.analyse("The button is disabled.", { gamma: 0.8 }).label, "negative");
  });
});

describe("names, greetings, sign-offs and terms are not marked", () => {
  const texts = `Harry will send it.
    Rob is on call.
    Grace sent the agenda.
    Hope and Frank left at ten.
    This is Joy.
    Sue's desk is upstairs.
    Rich will take the minutes.
    Dear
    Dear Ms Savage,
    Hi Harry,
    Best,
    Best, Rob
    Cheers,
    Many thanks,
    Kind regards,
    Best wishes,
    Yours faithfully
    Store it in git.
    The tests mock the database.
    We use a greedy algorithm.`;
  for (const text of linesOf(texts)) it(text, () => check(text));

  it("in a whole letter", () => check("Dear Grace,\nThe plan is [+excellent].\n\nThanks,\nHarry"));
  it("unlike the same words where they are meant", () => {
    check("[+Thanks], Rob. It is the [+best]. A [+dear] old table. What a [+joy]. They [-rob] us. [+Rich] flavour.");
    check("[+Best] hotel in town. [+All the best]!");
  });
});
