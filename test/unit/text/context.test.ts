import assert from "node:assert/strict";
import { openLexicon } from "../../../server/host/lexicon";
import { Analyser } from "../../../server/text/analyser";
import { analyse, analyser, check } from "../../support/marks";

const labelOf = (text: string) => analyse(text).label;
const notesOn = (text: string, word: string) => analyser().wordAt(text, text.indexOf(word), { gamma: 0.8 })?.notes;

describe("negation", () => {
  it("ends at 'but'", () => check("Not [-helpful], but [+lovely]."));
  it("ends at 'and'", () => check("It was not [-pleasant] and the room was [-filthy]."));
  it("ends with its sentence", () => check("I did not. It was [+lovely]."));
  it("carries over 'or'", () => check("They were not [-friendly] or [-helpful]."));
  it("passes through a verb of thinking", () => check("I don't think it is very [-good]."));
  it("leaves the object of a negated verb alone", () => check("I don't [-like] [-rude] waiters."));
  it("is cancelled by another", () => check("She never fails to [+impress]."));
  it("makes faint praise of a denied fault", () => check("Not [+bad]. No [+complaints]."));
  it("makes a superlative of a comparative", () => check("I couldn't be [+happier]. It could not be [-worse]."));
  it("is not turned by 'enough' after an adjective", () => check("It was never [-clean] enough."));
  it("makes a fault of what was expected", () => check("The printer does not [-work]."));
  it("reads any apostrophe, or none", () => check("It isn’t [-good]. It isnt [-good]. It isn`t [-good]."));
  it("reaches over a wrapped line", () => check("The answer was not\n[-helpful]."));
  it("stops at a bullet", () => check("- Not today\n- [+Lovely] view"));
  it("does not turn an emoji", () => check("No seats [-😡]"));

  it("keeps the word's own label beside its effect", () => {
    const [{ label, effect, notes }] = analyse("not helpful").marks;
    assert.deepEqual({ label, effect, notes }, { label: "positive", effect: "negative", notes: ['negated by "not"'] });
  });
});

describe("degree", () => {
  it("orders softened, plain and strengthened praise", () => {
    const [soft, plain, strong] = ["fairly good", "good", "very good"].map((text) => analyse(text).score);
    assert.ok(0 < soft && soft < plain && plain < strong);
  });
  it("counts capitals and stretched letters as stress", () => {
    for (const text of ["AWFUL", "awfuuuul"]) assert.ok(analyse(text).score < analyse("awful").score, text);
  });
  it("does not mark a polar word that only intensifies", () => check("It was awfully [+nice]."));
  it("marks the same word where it is an opinion", () => check("They behaved [-terribly]."));
  it("makes a complaint of 'too'", () => check("The font is too [-small]."));
  it("does not take 'too' for 'also'", () => check("I came too."));
});

describe("clauses", () => {
  it("lets what follows 'but' decide, and flags the mix", () => {
    const { label, mixed } = analyse("The light is wonderful but the noise is dreadful.");
    assert.deepEqual({ label, mixed }, { label: "negative", mixed: true });
    assert.equal(labelOf("The noise is dreadful but the light is wonderful."), "positive");
  });
  it("lets a conceded clause count for less", () =>
    assert.equal(labelOf("Although it was ugly, it was good."), "positive"));
  it("lets a question count for less, unless it asks why", () => {
    assert.ok(analyse("Is it awful?").score > analyse("It is awful.").score);
    assert.deepEqual(analyse("Why write such a stupid loop?").marks[0].notes, []);
  });
  it("lets the negative one win where an adjective and its noun disagree", () => check("A [-perfect] [-disaster]."));
  it("reads a wish as a lack", () => check("I wish it were [-friendlier]. It could be [-better]."));
  it("reads a remedy as good news", () => assert.equal(labelOf("It relieved my misery."), "positive"));
  it("complains of a long wait, but not of a long street", () => check("A [-long] wait. A long street."));
});

describe("a word's own sense", () => {
  it("follows its part of speech", () => check("It was a [+fine] day. What kind is it? She is [+kind]."));
  it("does not take a fine for praise", () => assert.notEqual(labelOf("I had to pay a fine."), "positive"));
  it("tells liking from likeness", () => check("I [+like] it. It is shaped like a leaf."));
  it("matches an idiom in any tense", () => check("They [-let us down]. It [+blows me away]."));
  it("leaves names alone", () => check("We met Mr. Savage and Joy in Hope Street."));
  it("takes a misspelling that opens a sentence for a name only before a verb", () =>
    check("Suellen came. [+Luv] it."));
  it("marks a heading in title case", () => check("An [+Excellent] Hotel"));
  it("leaves a topic before a noun alone", () => check("Use the emergency stairs."));
  it("leaves developers' terms alone", () => check("Kill the process. It throws an error if the parser aborts."));
  it("still hears a developer's opinion", () => check("This parser is [-horrible]."));
  it("still hears a waiter being blamed", () => assert.equal(labelOf("Our server ignored us."), "negative"));
});

describe("a word under the pointer", () => {
  it("says what context did", () => {
    assert.deepEqual(notesOn("It is very good.", "good"), ['strengthened by "very"']);
    assert.deepEqual(notesOn("Kill the process.", "Kill"), ["a plain technical term here"]);
  });
  it("is found when neutral", () =>
    assert.equal(analyser().wordAt("A table.", 3, { gamma: 0.8 })?.reading?.lemma, "table"));
  it("is not found when unknown", () => assert.equal(analyser().wordAt("A xqzvw.", 3, { gamma: 0.8 }), undefined));
});

describe("a user's words", () => {
  const entry = (word: string, label: "positive" | "negative") => ({ word, label, strength: 1 });
  const marked = (() => {
    let own: Analyser | undefined;
    const entries = [
      entry("table", "positive"),
      entry("kill", "negative"),
      entry("scope creep", "negative"),
      entry("in the way", "negative"),
    ];
    return (text: string) =>
      (own ??= new Analyser(openLexicon({ entries })))
        .analyse(text, { gamma: 0.8 })
        .marks.map(({ start, end, effect }) => `${text.slice(start, end)}: ${effect}`);
  })();

  it("stand against the rules about jargon and disagreement", () => {
    assert.deepEqual(marked("Kill the process. An awful table."), [
      "Kill: negative",
      "awful: negative",
      "table: positive",
    ]);
  });
  it("are told apart from the built-in ones, the neutral ones too", () => {
    const entries = [entry("scope creep", "negative"), { word: "wicked", label: "neutral", strength: 1 } as const];
    const text = "Awful, wicked scope creep.";
    const [{ marks, usersNeutral }] = new Analyser(openLexicon({ entries })).analyse(text, { gamma: 0.8 }).sentences;
    assert.deepEqual(
      marks.map(({ isUsers }) => isUsers),
      [false, true],
    );
    assert.deepEqual(usersNeutral, [{ start: 7, end: 13 }]);
  });
  it("may be phrases", () =>
    assert.deepEqual(marked("Scope creep is in the way."), ["Scope creep: negative", "in the way: negative"]));
});
