import assert from "node:assert/strict";
import { tests } from "commonmark-spec";
import { Parser } from "htmlparser2";
import { proseOf } from "../../../server/formats/prose";

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]{2,}/g) ?? [];

/** The text that a browser would show, less code and addresses. */
function shownIn(html: string): string {
  let shown = "";
  let hidden = 0;
  const count = (step: number) => (name: string) => {
    if (/^(?:code|pre|script|style|textarea)$/.test(name)) hidden += step;
    shown += /^(?:em|strong)$/.test(name) ? "" : " ";
  };
  new Parser({ onopentag: count(1), onclosetag: count(-1), ontext: (text) => (shown += hidden > 0 ? " " : text) }).end(
    html,
  );
  return shown.replace(/\b[a-z]+:\/\/\S+/g, " ");
}

describe("the examples of the CommonMark specification", () => {
  const examples = (tests as { markdown: string; html: string; number: number }[]).map(({ markdown, html, number }) => {
    const prose = proseOf(markdown.replaceAll("→", "\t"), "markdown").map(({ text }) => text.replaceAll("\u2060", ""));
    return { number, markdown, read: prose.flatMap(wordsIn), shown: shownIn(html) };
  });

  it("have no word read in code, markup or an address", () => {
    assert.ok(examples.length > 600);
    const stray = examples.flatMap(({ number, markdown, read, shown }) => {
      let rest = shown.toLowerCase();
      const words = read.filter((word) => rest === (rest = rest.replace(word, " ")));
      return words.length > 0 ? `${number} ${JSON.stringify(markdown)}: ${words.join(" ")}` : [];
    });
    assert.deepEqual(stray, []);
  });

  it("have nearly all their shown words read", () => {
    const shown = examples.flatMap(({ read, shown }) => wordsIn(shown).map((word) => read.join("").includes(word)));
    assert.ok(shown.filter(Boolean).length > 0.9 * shown.length);
  });
});
