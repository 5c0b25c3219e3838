import assert from "node:assert/strict";
import { WINDOW } from "../../../server/text/scan/split";
import { analyse } from "../../support/marks";

function sentencesOf(text: string): string[] {
  return analyse(text, { language: "en" }).sentences.map(({ start, end }) => text.slice(start, end));
}

/** Asserts that each text is split where it has a "|", which stands for a space, or for nothing before a line break. */
function splits(...texts: string[]): void {
  for (const text of texts)
    assert.deepEqual(sentencesOf(text.replace(/\|(?=\r?\n)/g, "").replaceAll("|", " ")), text.split(/\|\s*/));
}

describe("a sentence", () => {
  it("ends at a stop, whatever the case of what follows", () => splits("It rained.|we left!|Why?|No idea"));
  it("goes on after a title or an initial", () =>
    splits("We saw Dr. Lee and mrs. Patel on St. John's ward.", "J. K. Rowling wrote it.|Take plan B.|It works."));
  it("goes on after an abbreviation, unless a new one starts", () =>
    splits(
      "Pens, ink, etc. were there.|Bring pens etc.|Staff have ink.",
      "It opens at 9 a.m. on Monday, e.g. The Strand.|We came at 5 p.m.|The door was shut.",
      "The U.S. Senate met for approx. two hours.",
      "I saw the dr.|Lovely man.",
    ));
  it("goes on through numbers", () =>
    splits("Go to gate no. 4 or see Fig. 2 in v1.2.3.|It costs 4.50.|I said no.|Then I left.", "1. Open the door."));
  it("keeps the emoji and signs that follow it", () =>
    splits("We got in! 😍🎉|The queue was long. :(|Really?! !|It rained. 🪑"));
  it("keeps its quotation marks, and what is said of a quotation", () =>
    splits('"Why?" she asked.|“It is late.”|He said "no".|We left (at last!) and slept.'));
  it("ends at an ellipsis only before a capital", () => splits("Well... maybe... I think so...|The rest was fine."));
  it("goes on over a wrapped line", () =>
    splits("The answer that we had was not\nhelpful to the\nBoard or to Dr.\nLee."));
  it("ends at a bullet, a blank line or a short line", () =>
    splits("Notes:|\n- one thing|\n2. another|\r\n\r\nand more", "Dear Sam,|\nThe report is here.|\nBest,|\nHarry"));

  it("is not cut for being long", () => splits(`${"and on ".repeat(1500)}it went.|Then it stopped.`));
  it("is the same wherever a window ends", () => {
    const pair = ["Dr. Lee was not very helpful! 😡", "We left."];
    const count = Math.ceil((3 * WINDOW) / pair.join(" ").length);
    const all = Array.from({ length: count }, () => pair).flat();
    assert.deepEqual(sentencesOf(all.join(" ")), all);
  });
});
