import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import type { Splitter } from "../../../server/formats/block";
import { splitterOf } from "../../../server/formats/prose";
import { openLexicon } from "../../../server/host/lexicon";
import { parseWordFile } from "../../../server/lexicon/overlay/word-file";
import type { Judges } from "../../../server/lsp/context";
import { ProseDocument } from "../../../server/lsp/documents/document";
import { diagnosticsOf } from "../../../server/lsp/features/diagnostics";
import { summaryOf } from "../../../server/lsp/features/summary";
import { OpenDocuments } from "../../../server/lsp/workspace/open-documents";
import { readSettings } from "../../../server/lsp/workspace/settings";
import { ACTS, type Encoder, type Encoding } from "../../../server/sentence/encoder";
import { FEATURES, type Features } from "../../../server/sentence/head";
import { LONGEST_PASSAGE } from "../../../server/sentence/verdict";
import { Analyser } from "../../../server/text/analyser";
import { documentPriors } from "../../../server/text/language/priors";

const URI = "untitled:draft";
const NO_WEIGHTS = Object.fromEntries(FEATURES.map((name) => [name, 0])) as Features;
const EVEN_ODDS = { insult: 1, contempt: 1, condescension: 1, sarcasm: 1, slight: 1, swearing: 1 };

/** To it "idiot" is rude and "lovely" has no tone. It has no cache, and can be made to stall. */
class StandIn implements Encoder {
  readonly id = "stand-in";
  readonly languages = ["en"];
  readonly head = { negative: NO_WEIGHTS, positive: NO_WEIGHTS, leastToned: 0.5, rudeOdds: EVEN_ODDS };
  readonly read: string[] = [];
  stall: Promise<void> | undefined;

  known = () => undefined;

  async encode(sentences: readonly string[]): Promise<Encoding[]> {
    this.read.push(...sentences);
    await this.stall;
    return sentences.map((sentence) => ({
      tone: [0, 0, 0],
      weight: 1,
      rudeness: Number(sentence.includes("idiot")),
      rudeKind: "insult",
      acts: Object.fromEntries(ACTS.map((act) => [act, 0])) as Encoding["acts"],
      vector: new Float32Array(384),
      words: [...sentence.matchAll(/\w+/g)].map(({ 0: word, index }) => ({
        start: index,
        end: index + word.length,
        toned: Number(word !== "lovely"),
        barb: Number(word === "idiot"),
      })),
    }));
  }
}

describe("the sentence model's way through a document", () => {
  let encoder: StandIn;
  let judges: Judges;
  let documents: OpenDocuments;
  let document: ProseDocument;

  function judgeWith(settings: object, lexicon = openLexicon()): void {
    const read = readSettings(settings, lexicon.languages).settings;
    const analyser = new Analyser(lexicon);
    judges = {
      lexicon,
      analyser,
      settings: read,
      options: { gamma: read.gamma, language: "auto" },
      encoder,
      isExcused: () => false,
    };
  }
  function open(text: string, splitter: Splitter = splitterOf("plain"), sectionLength?: number): void {
    documents.open((document = new ProseDocument(URI, "", 0, text, splitter, sectionLength)));
  }
  function replace(start: number, end: number, text: string): void {
    const range = { start: document.positionAt(start), end: document.positionAt(end) };
    documents.edit(URI, [{ range, text }], document.version + 1);
    documents.wake(URI);
  }
  const walked = async () => (await documents.walked(URI)) ?? assert.fail();
  const settled = async () => (await documents.settled(URI, new AbortController().signal)) ?? assert.fail();
  const shown = ({ analysis }: Awaited<ReturnType<typeof walked>>) =>
    diagnosticsOf(analysis).map(({ code, range }) => `${code} ${document.getText(document.spanOf(range))}`);

  beforeEach(() => {
    encoder = new StandIn();
    judgeWith({});
    documents = new OpenDocuments(() => Promise.resolve(judges), assert.ifError);
  });
  afterEach(() => documents.close(URI));

  it("is not gone over again for a change of γ or words, even in a megabyte, and an edit costs one sentence", async () => {
    const sentence = (number: number) =>
      `The report on quarter ${number} was a horrible read for the people who wrote it. `;
    open(Array.from({ length: 14_000 }, (_, number) => sentence(number) + (number % 4 === 3 ? "\n\n" : "")).join(""));
    await settled();
    assert.deepEqual([document.length > 1e6, encoder.read.splice(0).length], [true, 14_000]);
    judgeWith({ gamma: 0.1 });
    assert.deepEqual(shown(await settled()), []);
    judgeWith({}, openLexicon({ entries: parseWordFile("report\tpositive").entries }));
    const { marks } = (await settled()).analysis.of(document.paragraphs()[0]);
    assert.deepEqual([marks[0].start, marks[0].isUsers], [4, true]);
    replace(4, 10, "paper");
    await settled();
    assert.deepEqual(encoder.read, [sentence(0).replace("report", "paper").trim()]);
  });

  it("puts only a few sentences ahead of what comes into view, and then reads all the rest once", async () => {
    open(Array.from({ length: 600 }, (_, day) => `It is day ${day}.\n\n`).join(""));
    const { analysis, reading } = await walked();
    let release = () => {};
    encoder.stall = new Promise((resolve) => (release = resolve));
    const ended = reading.wake();
    while (encoder.read.length === 0) await setImmediate();
    assert.ok(encoder.read.length <= 20, `It was given ${encoder.read.length}.`);
    const view = document.excerpts({ start: document.length / 10, end: document.length / 2 });
    const { read } = reading.catchUpWithView(analysis, view);
    release();
    await Promise.all([read, ended]);
    assert.equal(encoder.read.indexOf(view[0].paragraph.prose.text.trim()) <= 20, true);
    assert.deepEqual([reading.stateOf(analysis).stage, encoder.read.length], ["final", 600]);
  });

  it("keeps no vectors, and forgets sentences that are gone", async () => {
    open("It is day 0000.\n\nIt is horrible.");
    let most = 0;
    for (let day = 1; day < 2000; day++) {
      replace(10, 14, String(day).padStart(4, "0"));
      most = Math.max(most, (await settled()).analysis.encodings?.size ?? Infinity);
      // Each edit is a message of its own, and so comes in a later turn of the event loop.
      await setImmediate();
    }
    assert.ok(most < 400, `It held ${most}.`);
    assert.equal((await settled()).analysis.encodings?.get("It is horrible.")?.vector.length, 0);
    assert.equal(encoder.read.filter((sentence) => sentence === "It is horrible.").length, 1);
  });

  it("holds an edited sentence's verdict while it waits, and does not call that final", async () => {
    open("You lovely idiot, sit down.");
    assert.deepEqual(shown(await settled()), ["rude You lovely idiot, sit down.", "negative idiot"]);
    let release = () => {};
    encoder.stall = new Promise((resolve) => (release = resolve));
    replace(4, 4, "horrible, ");
    const waiting = await walked();
    assert.deepEqual(shown(waiting), [
      "rude You horrible, lovely idiot, sit down.",
      "negative horrible",
      "negative idiot",
    ]);
    assert.equal(waiting.reading.stateOf(waiting.analysis).stage, "reading");
    replace(21, 26, "man");
    assert.deepEqual(shown(await walked()), ["negative horrible"]);
    release();
    assert.deepEqual(shown(await settled()), ["negative horrible"]);
  });

  it("reads a sentence whose apostrophe is mangled", async () => {
    open("You arenâ€™t clever, you idiot.");
    assert.equal(shown(await settled())[0], "rude You arenâ€™t clever, you idiot.");
  });

  it("skips the sentences that a burst of typing has already replaced", async () => {
    open("It is a day");
    await settled();
    let release = () => {};
    encoder.stall = new Promise((resolve) => (release = resolve));
    for (const key of " to remember") {
      replace(document.length, document.length, key);
      await walked();
    }
    release();
    await settled();
    assert.deepEqual(encoder.read, ["It is a day", "It is a day t", "It is a day to remember"]);
  });

  it("leaves a passage that is too long to the walk, and says so", async () => {
    const whole: Splitter = (text, carry) => [
      { length: text.length, carry, prose: [{ start: 0, end: text.length, text, quoted: false, muted: false }] },
    ];
    open("A lovely day. You idiot.".padEnd(LONGEST_PASSAGE + 1), whole);
    const judged = await settled();
    assert.deepEqual([shown(judged), encoder.read], [["positive lovely", "negative idiot"], []]);
    assert.equal(summaryOf(judged.analysis, { stage: "final" }).tooLong, 1);
  });

  it("gives each paragraph, after any edits, the prior that the whole document gives it", async () => {
    const line = fc
      .constantFrom(
        "Bad",
        "War super.",
        "Das Zimmer war sehr sauber und ruhig.",
        "We liked the room and the view very much.",
      )
      .map((text) => `${text}\n\n`);
    const property = fc.asyncProperty(
      fc.array(line),
      fc.array(fc.tuple(fc.nat(), fc.nat(50), line)),
      async (lines, edits) => {
        open(lines.join(""), splitterOf("markdown"), 20);
        for (const [at, length, text] of edits) {
          await walked();
          const start = at % (document.length + 1);
          replace(start, Math.min(document.length, start + length), text);
        }
        const { analysis } = await settled();
        const paragraphs = document.paragraphs();
        assert.deepEqual(
          paragraphs.map((paragraph) => analysis.optionsFor(paragraph).prior),
          documentPriors(paragraphs.map(({ prose }) => judges.analyser.languageOf(prose.text))),
        );
        const edited = shown(await settled());
        open(document.getText(), splitterOf("markdown"));
        assert.deepEqual(edited, shown(await settled()));
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 100 });
  });
});
