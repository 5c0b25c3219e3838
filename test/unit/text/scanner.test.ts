import assert from "node:assert/strict";
import fc from "fast-check";
import { Analyser } from "../../../server/text/analyser";
import { ENGLISH } from "../../../server/languages/en/grammar";
import { Scanner } from "../../../server/text/scan/scanner";
import { WINDOW } from "../../../server/text/scan/split";
import { EDGE } from "../../../server/text/scan/token";
import { tokenise } from "../../../server/text/scan/tokenise";
import { LINE_BREAK } from "../../../server/text/terms/signs";
import { Terms } from "../../../server/text/terms/terms";
import { analyse, analyser, check } from "../../support/marks";

const PIECES =
  `good awful not but very too could be better let us down Miss like , . ! ? ; : ) “ — - ' " ( :) 😡 👍🏽 é ß İ جيد 好
  \u0301 \ud83d x_y a.b http://a.b/awful constructor __proto__ 4.5 ill-natured don’t`.split(/ +/);
const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 3 }));
const gap = fc.constantFrom(" ", " ", " ", "", "\n", "\t", "\u00a0", "\r\n");
const anyText = fc.array(fc.tuple(piece, gap), { maxLength: 40 }).map((pairs) => pairs.flat().join(""));
const SEEDED = { seed: 20140901, numRuns: 400 };
const english = { gamma: 0.8, language: "en" };

describe("the scanner", () => {
  it("finds what tokenising each chunk afresh finds", () => {
    const terms = new Terms(analyser().lexicon, "en", ENGLISH);
    const scanner = new Scanner(terms);
    const agrees = (text: string) => {
      const expected: unknown[][] = [];
      for (const { 0: chunk, index } of text.matchAll(/[!-\uffff]+|\n/g)) {
        if (chunk === "\n") expected.push([index, index + 1, LINE_BREAK, "plain"]);
        for (let piece = chunk === "\n" ? undefined : tokenise(chunk, terms); piece; piece = piece.next)
          expected.push([index + piece.start, index + piece.end, piece.term, piece.shape]);
      }
      const found: unknown[][] = [];
      for (let token = scanner.scan(text, 0, text.length); token !== EDGE; token = token.next)
        found.push([token.start, token.end, token.term, token.shape]);
      assert.deepEqual(found, expected);
    };
    fc.assert(fc.property(anyText, agrees), SEEDED);
  });

  it("gives the same result whatever it has read before, and in brief as in full", () => {
    const agrees = (text: string) => {
      const passage = new Analyser(analyser().lexicon).analyse(text, english);
      assert.deepEqual(analyser().analyse(text, english), passage);
      assert.deepEqual({ ...passage, ...analyser().judge(text, english) }, passage);
    };
    fc.assert(fc.property(anyText, agrees), { ...SEEDED, numRuns: 150 });
  });

  it("covers exactly the word, whatever stands before it", () => {
    const covers = (before: string) => {
      const { start, end } = analyse(`${before} . x. It is awful`, english).marks.at(-1) ?? { start: 0, end: 0 };
      assert.deepEqual([start, end], [before.length + 12, before.length + 17]);
    };
    fc.assert(fc.property(anyText, covers), SEEDED);
  });

  it("gives marks that are in order, do not overlap and split no character", () => {
    let seen = 0;
    const isSound = (text: string) => {
      const { marks, score } = analyse(text.toWellFormed());
      assert.ok(Math.abs(score) < 1);
      seen += marks.length;
      marks.forEach(({ start, end }, i) => {
        assert.ok(start < end && start >= (marks[i - 1]?.end ?? 0));
        assert.ok(text.toWellFormed().slice(start, end).isWellFormed());
      });
    };
    fc.assert(fc.property(anyText, isSound), SEEDED);
    assert.ok(seen > 100);
  });

  it("loses no word between windows", () => {
    for (const unit of ["It is awful. ", "awful ", "😡"]) {
      const count = Math.ceil((3 * WINDOW) / unit.length);
      assert.equal(analyse(unit.repeat(count)).marks.length, count, unit);
    }
  });

  it("reads a million emoji", () => assert.equal(analyser().judge("😍".repeat(1_000_000), english).label, "positive"));
  it("leaves addresses and code alone", () =>
    check("See https://a.org/awful, @awful, awful@a.org, is_awful and isAwful()."));
  it("reads on where a space is missing", () => check("It was [+lovely].The bed,[-awful]([-horrible])"));
  it("splits a hyphenated word that it lacks", () => check("An [-awful]-tiled room"));
  it("reads words that JavaScript's objects have", () => check("constructor __proto__ toString valueOf"));
  it("ends no sentence at a title or a decimal", () =>
    assert.equal(analyse("Dr. Lee paid 4.50 today.").sentences.length, 1));
});
