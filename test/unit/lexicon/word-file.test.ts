import assert from "node:assert/strict";
import fc from "fast-check";
import { parseLinkFile, withLinks } from "../../../server/lexicon/overlay/link-file";
import { formatWordName, parseWordName } from "../../../server/lexicon/spelling";
import { parseWordFile, withWordLabel } from "../../../server/lexicon/overlay/word-file";

const entriesOf = (text: string) =>
  parseWordFile(text).entries.map((entry) => `${formatWordName(entry)}=${entry.label}:${entry.strength}`);
const fragments = fc.string({
  unit: fc.constantFrom(...'a|b|/n|es:|#|\t| |,|;|"|\n|\r|positive|neutral|0.5|-|😀'.split("|")),
  maxLength: 40,
});

describe("a word file", () => {
  for (const line of [
    "red tape/n\tnegative\t0.5",
    "red tape/n negative 0.5",
    "  Red  Tape/N \t\t NEGATIVE\t.5\t",
    "- red tape/n -> negative 0.5",
    "• red tape/n – negative 0.5",
    "red tape/noun,negative,0.5,,",
    '"red tape/n";"negative";"0,5"',
    "red\u00a0tape/n: neg 50% # as in our style guide",
    "red tape/n\tnegative\t0.5\ta field from a later release",
  ]) {
    it(`reads ${JSON.stringify(line)}`, () => assert.deepEqual(entriesOf(line), ["red tape/n=negative:0.5"]));
  }

  it("tells a word's own signs from the format's", () => {
    const text = "c#\tneutral\nn/a\tneutral\n;) positive\nfalse positive negative\n❤️ positive\nes:malo negative";
    assert.deepEqual(entriesOf(text), [
      "c#=neutral:1",
      "n/a=neutral:1",
      ";)=positive:1",
      "false positive=negative:1",
      "❤=positive:1",
      "es:malo=negative:1",
    ]);
  });

  it("takes the three-letter code that an added language may have", () => {
    const [{ language, word }] = parseWordFile(withWordLabel("", "fil:maganda", "positive")).entries;
    assert.deepEqual([language, word], ["fil", "maganda"]);
  });

  it("passes over a header, comments and empty rows", () => {
    const { entries, problems } = parseWordFile(
      'sep=,\r\nWord,Label,Strength\r\n"# one, two",,\r\n,,\r\nfab,positive,\r\n',
    );
    assert.deepEqual([entries.map(({ line }) => line), problems], [[5], []]);
  });

  it("takes neither a list of words nor a mistyped part of speech for one word", () => {
    const { entries, problems } = parseWordFile("deploy, ship positive\nfab/adjj positive");
    assert.deepEqual(entries, []);
    assert.match(problems.map(({ message }) => message).join(), /line of its own.*"adjj" is not a part of speech/);
  });
  it("names the fault of each bad line, and keeps the rest", () => {
    const text = `fab\nfab\tgood\nfab\tpositive\t7\nfab/x\tpositive\nna\ufffdve\tnegative\n${"a ".repeat(5000)}\nfab\tpositive`;
    const { entries, problems } = parseWordFile(text);
    const faults = [
      /expected a word/,
      /"good" is not a label/,
      /at most 1, not "7"/,
      /not a part of speech/,
      /UTF-8/,
      /longer/,
    ];
    assert.deepEqual(
      problems.map(({ line }) => line),
      [1, 2, 3, 4, 5, 6],
    );
    faults.forEach((fault, index) => assert.match(problems[index].message, fault));
    assert.equal(entries.length, 1);
  });

  it("is changed in place, with its comments, order and line ends", () => {
    const text = "# ours\r\nFlaky positive 0.5  # ask Sam\r\nbad line\r\nslick\tpositive";
    assert.equal(
      withWordLabel(text, "flaky", "negative"),
      "# ours\r\nflaky\tnegative  # ask Sam\r\nbad line\r\nslick\tpositive\r\n",
    );
    assert.equal(withWordLabel(text, "fine/n", "neutral"), `${text}\r\nfine/n\tneutral\r\n`);
  });

  it("has the last word on a label that was set", () => {
    assert.deepEqual(
      entriesOf(withWordLabel("fine/n positive\nfine positive", "fine/n", "negative")).at(-1),
      "fine/n=negative:1",
    );
    assert.deepEqual(entriesOf(withWordLabel("fine positive\nfine/n positive", "fine", "neutral")), [
      "fine=neutral:1",
      "fine/n=neutral:1",
    ]);
  });

  it("reads back what was written to it, whatever it held", () => {
    const words = fc.constantFrom("a", "b/n", "red tape", "#-)", ":-)", '"air"', "es:malo", "😀", "positive", "1,5");
    const property = fc.property(fragments, words, (text, word) => {
      const after = parseWordFile(withWordLabel(text, word, "negative"));
      const last = after.entries.findLast((entry) => formatWordName(entry) === formatWordName(parseWordName(word)));
      assert.equal(last?.label, "negative");
      assert.deepEqual(after.problems, parseWordFile(text).problems);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe("a links file", () => {
  const linksOf = (text: string) =>
    parseLinkFile(text).links.map(({ from, to, weight }) => `${formatWordName(from)}>${formatWordName(to)}:${weight}`);

  it("is read however its fields are parted", () => {
    for (const line of [
      "zib\tgood/a\t-0.5",
      "zib good/a -0.5",
      "zib,good/a,-0.5",
      'zib;good/a;"-0,5"',
      "word\trelated\nzib\tgood/a\t−.5\tlater",
    ]) {
      assert.deepEqual(linksOf(line), ["zib>good/a:-0.5"], line);
    }
    assert.deepEqual(linksOf("zib\tred tape"), ["zib>red tape:1"]);
  });

  it("names the fault of each bad line", () => {
    assert.deepEqual(
      parseLinkFile("zib\nzib\tgood\tmuch\nzib\tgood\t0").problems.map(({ line }) => line),
      [1, 2, 3],
    );
  });

  it("takes new links in place of a word's old ones, and keeps all else", () => {
    const link = { from: { word: "zib" }, to: { word: "bad" }, weight: 0.25 };
    assert.equal(
      withLinks("# ours\nzib\tgood\t1 # sure?\nzob\tgood\t1\n", [link]),
      "# ours\n# sure?\nzob\tgood\t1\nzib\tbad\t0.25\n",
    );
  });

  it("takes neither a title nor a total for a link", () => {
    const text = "Team links\nword\trelated\tweight\nzib\tgood\t1\nTotal\t1.75";
    assert.deepEqual([linksOf(text), parseLinkFile(text).problems.map(({ line }) => line)], [["zib>good:1"], [4]]);
  });

  it("leaves out a title, and says so unless a header proves it one", () => {
    for (const title of ["Good links", "Links, March 2027", "Team links 2027", "Our team links", "Team links\t\t"]) {
      for (const rows of ["zib\tgood\t1", "zib good 1", "zib,good,1", "word\trelated\tweight\nzib\tgood\t1"]) {
        const text = `${title}\n\n${rows}`;
        const warnings = parseLinkFile(text).problems.map(({ line, isDoubt }) => [line, isDoubt]);
        assert.deepEqual([linksOf(text), warnings], [["zib>good:1"], rows.startsWith("word") ? [] : [[1, true]]], text);
      }
    }
  });

  it("keeps a first link that was typed above learned ones", () => {
    for (const typed of ["zob bad 1", "zob\tbad"])
      assert.deepEqual(linksOf(`${typed}\nzib\tgood\t1`), ["zob>bad:1", "zib>good:1"]);
  });

  it("reads back what was written to it, whatever it held", () => {
    const targets = fc.constantFrom("good/a", "red tape/n", ";)", "#-)", ":#", "😀", "n/a");
    const weights = fc.double({ noNaN: true, noDefaultInfinity: true }).filter((weight) => weight !== 0);
    const property = fc.property(fragments, targets, weights, (text, to, weight) => {
      const written = withLinks(text, [{ from: { word: "a" }, to: parseWordName(to), weight }]);
      assert.deepEqual(
        linksOf(written).filter((link) => link.startsWith("a>")),
        [`a>${to}:${weight}`],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});
