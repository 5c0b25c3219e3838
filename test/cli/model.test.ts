import assert from "node:assert/strict";
import { join } from "node:path";
import { folderWith, jsonLines, tonewalk } from "../support/command";
import { cutOff, modelWith } from "../support/models";
import { readRows } from "../support/report";

const judged = (input: string, args: string[] = [], options = {}) =>
  jsonLines(tonewalk(["text", "--lines", "--json", ...args], { input, ...options }).stdout);
const withWords = (words: string) => ({ cwd: folderWith({ ".tonewalk/words.tsv": words }) });
const IMPLIED = "It took them five weeks to send a one-line reply.";

describe("tonewalk text, with the sentence model", () => {
  it("gives confidence and rudeness, which --quick leaves out", () => {
    const [full] = judged(IMPLIED);
    assert.deepEqual([full.label, full.rude, Number(full.confidence) > 0.5], ["negative", false, true]);
    assert.deepEqual(Object.keys(judged(IMPLIED, ["--quick"])[0]), ["label", "score", "mixed", "language", "marks"]);
  });

  it("gives the same labels under WebAssembly as under the native runtime", () => {
    const input = readRows(join(__dirname, "../fixtures/sentences.tsv"))
      .map(([, , text]) => text)
      .join("\n");
    const labels = (env: object) => judged(input, [], { env }).map(({ label, rude }) => [label, rude]);
    const native = labels({});
    assert.equal(native.length, 111);
    assert.deepEqual(labels({ TONEWALK_RUNTIME: "wasm" }), native);
  });

  describe("and a user's own words", () => {
    it("moves a label by a word that the model does not know", () => {
      const label = (words: string) => judged("The demo was blorpy.", [], withWords(words))[0].label;
      assert.deepEqual([label("blorpy\tpositive"), label("blorpy\tnegative")], ["positive", "negative"]);
    });

    it("lets them overrule the model", () =>
      assert.equal(judged("That track is filthy.", [], withWords("filthy\tpositive"))[0].label, "positive"));

    it("never takes their marks away", () => {
      const [{ marks }] = judged("The hostile takeover closed in May.", [], withWords("hostile\tnegative"));
      assert.deepEqual(
        (marks as { text: string }[]).map(({ text }) => text),
        ["hostile"],
      );
    });

    it("finds no tone or rudeness in one made neutral", () => {
      const [{ label, rude }] = judged("He is a muppet.", [], withWords("muppet\tneutral"));
      assert.deepEqual([label, rude], ["neutral", false]);
    });
  });

  describe("--model", () => {
    it("reads the languages that the folder names, and no others", () => {
      const forFrench = (bytes: Buffer) => JSON.stringify({ ...JSON.parse(bytes.toString()), languages: ["fr"] });
      const folder = modelWith({ "model.json": forFrench });
      const isRead = (text: string) => Number(judged(text, ["--model", folder])[0].rudeness) > 0;
      assert.deepEqual([isRead(IMPLIED), isRead("Nous avons attendu deux heures au téléphone.")], [false, true]);
    });

    for (const [problem, folder, cause] of [
      ["missing", () => join(folderWith(), "gone"), /model\.json is missing/],
      ["cut off", () => modelWith({ "model.onnx": cutOff }), /model\.onnx is damaged/],
    ] as const) {
      it(`exits 2 with one line when the model is ${problem}`, () => {
        const { status, stdout, stderr } = tonewalk(["text", "--lines", "--model", folder()], {
          input: `${IMPLIED}\n`.repeat(500),
        });
        assert.deepEqual([status, stdout], [2, ""]);
        assert.match(stderr, /^tonewalk: The sentence model in [^\n]+\n$/);
        assert.match(stderr, cause);
      });
    }
  });

  for (const [what, input] of [
    ["a line of 20 MB", "an awful day ".repeat(1_600_000)],
    ["a million emoji", "😡".repeat(1_000_000)],
  ]) {
    it(`refuses ${what}, and names --quick`, () => {
      const { status, stderr } = tonewalk(["text", "--lines"], { input: `Fine.\n${input}` });
      assert.equal(status, 2);
      assert.match(stderr, /^tonewalk: <stdin>:2: [^\n]*million characters[^\n]*--quick\n$/);
    });
  }

  describe("--fail-on rude", () => {
    const check = (text: string, ...args: string[]) =>
      tonewalk(["text", "--fail-on", "rude", ...args, "a.md"], { cwd: folderWith({ "a.md": text }) });

    it("exits 1, with the place, the words and the kind", () => {
      const { status, stdout } = check("The build is red.\n\nThanks. Only an idiot would merge this.\n");
      assert.equal(status, 1);
      assert.match(
        stdout,
        /^a\.md:3:9: rude: Only an idiot would merge this\. \["[^"]*idiot[^"]*"\. An insult[^\n]+\]\n$/,
      );
    });

    it("passes bad news, and rudeness that is quoted", () => {
      const { status, stdout } = check("The upgrade failed badly.\n\n> Only an idiot would merge this.\n");
      assert.deepEqual([status, stdout], [0, ""]);
    });

    it("refuses --quick, under which everything would pass", () => {
      const { status, stderr } = check("Fine.", "--quick");
      assert.equal(status, 2);
      assert.match(stderr, /needs the sentence model/);
    });
  });
});
