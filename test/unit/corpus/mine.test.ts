import assert from "node:assert/strict";
import { Corpus } from "../../../server/corpus/corpus";
import { mine } from "../../../server/corpus/mine";
import { Cancelled, Pace } from "../../../server/corpus/pace";
import type { Variant } from "../../../server/corpus/settings";
import { formatWordName } from "../../../server/lexicon/spelling";
import { openEncoder } from "../../../server/host/encoder";
import { openLexicon } from "../../../server/host/lexicon";
import { sentencesAbout, TEXTS } from "../../support/learning";

describe("mining", () => {
  const lexicon = openLexicon();
  function corpusOf(texts: readonly string[]): Corpus {
    const corpus = new Corpus(lexicon);
    for (const text of texts) {
      corpus.addPassage(text);
      corpus.endText();
    }
    return corpus;
  }
  const mined = (texts: readonly string[], variant: Variant = "document", related = 90) =>
    mine(corpusOf(texts), { variant, related });
  const times = (text: string) =>
    ["lunch", "room", "talk", "train", "film", "hotel"].map((thing) => `The ${thing} ${text}`);
  async function weightTo(target: string, texts: readonly string[], variant?: Variant): Promise<number> {
    const { words } = await mined(texts, variant);
    return words[0]?.links.find(({ to }) => formatWordName(to) === target)?.weight ?? 0;
  }

  it("links only the words of which there is evidence enough", async () => {
    const { words, rareWords } = await mined(TEXTS);
    assert.deepEqual([words.map(({ word }) => word), rareWords], [["zorby", "glarpy", "kubeflux"], 1]);
    assert.deepEqual((await mined([`A ${"zorby and lovely, ".repeat(20)}day`])).words, []);
  });

  it("links to at most R words", async () =>
    assert.equal((await mined(TEXTS, "document", 3)).words[0].links.length, 3));

  it("learns no name or acronym", async () => {
    const texts = [
      ...sentencesAbout("Zorby", "positive"),
      ...sentencesAbout("ZQX", "positive"),
      ...times("is fine. Priya was lovely."),
    ];
    assert.deepEqual((await mined(texts)).words, []);
  });

  it('joins adjectives by "and", and opposes them by "but"', async () => {
    assert.ok((await weightTo("lovely/a", times("was zorby and very lovely."))) > 0.5);
    assert.ok((await weightTo("lovely/a", times("was lovely but zorby."))) < -0.5);
    assert.match((await mined(times("was zorby but lovely."))).words[0].evidence, /with "but" lovely/);
  });

  it("opposes a word to one that is negated", async () =>
    assert.ok((await weightTo("helpful/a", times("was zorby, not helpful."))) < 0));

  it("looks 15 words each way by proximity, and only at short posts as social", async () => {
    const far = times(`was zorby ${"on the table ".repeat(6)}all wonderful.`);
    const long = times(`was zorby, all wonderful ${"on the table ".repeat(20)}`);
    assert.ok((await weightTo("wonderful/a", far, "document")) > 0);
    assert.equal(await weightTo("wonderful/a", far, "proximity"), 0);
    assert.ok((await weightTo("wonderful/a", far, "social")) > 0);
    assert.equal(await weightTo("wonderful/a", long, "social"), 0);
  });

  it("counts a passage that is copied over and over only a few times", async () => {
    assert.equal((await mined(Array<string>(100).fill("Win a zorby prize today!"))).words[0].passages, 5);
  });

  it("finds no tone in a word that is only the subject of complaints", async () => {
    const { words } = await mined([...times("is down. kubeflux is awful, a horrible mess."), ...TEXTS.slice(0, 16)]);
    const toned = Object.fromEntries(words.map(({ word, sureness }) => [word, sureness > 0]));
    assert.deepEqual(toned, { zorby: true, glarpy: true, kubeflux: false });
  });

  it("finds no tone in shorthand or a word of grammar, however happy its company", async () => {
    const { words } = await mined(["btw", "shes"].flatMap((word) => sentencesAbout(word, "positive")));
    assert.deepEqual(
      words.map(({ sureness }) => sureness),
      [0, 0],
    );
  });

  it("finds a tone in a word that moves the sentence model, though its company shows none", async function () {
    this.timeout(60_000);
    const encoder = openEncoder({ workers: 1 });
    const corpus = corpusOf([
      ...times("is a cringeworthy thing."),
      "A cringeworthy and odd day.",
      "It is cringeworthy and a problem.",
    ]);
    const surenessWith = async (more: object) =>
      (await mine(corpus, { variant: "document", related: 90, ...more })).words.map(({ sureness }) => sureness > 0);
    assert.deepEqual(await surenessWith({}), [false]);
    assert.deepEqual(await surenessWith({ encoder }).finally(() => encoder.close()), [true]);
  });

  it("leaves out other languages", async () => {
    assert.equal(corpusOf(["Der Kundendienst war ausgesprochen freundlich und hilfsbereit."]).passages, 0);
    assert.equal(corpusOf(["We stayed there for one week in the summer. Das Zimmer war sehr schön."]).passages, 0);
  });

  it("stops at its next pause once cancelled", async () => {
    await assert.rejects(new Pace(undefined, AbortSignal.abort()).part(0, 0.5).pause("Reading", 0), Cancelled);
  });
});
