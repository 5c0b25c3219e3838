import assert from "node:assert/strict";
import { basename } from "node:path";
import fc from "fast-check";
import { MAX_PAIRS, parseDictionary } from "../../../server/lexicon/overlay/dictionary-file";
import { readDictionaries } from "../../../server/project/dictionaries";
import { openLexicon } from "../../../server/host/lexicon";
import { Analyser } from "../../../server/text/analyser";
import { DEFAULT_GAMMA } from "../../../server/walk/verdict";
import { folderWith } from "../../support/command";

const pairsOf = (text: string) => parseDictionary(text).pairs.map((pair) => pair.join("="));

function analyserWith(files: Record<string, string | Uint8Array>) {
  const analyser = new Analyser(openLexicon({ dictionaries: readDictionaries(folderWith(files)).dictionaries }));
  return (text: string) => {
    const { language, label } = analyser.judge(text, { gamma: DEFAULT_GAMMA });
    return `${language} ${label}`;
  };
}

describe("a bilingual word list", function () {
  this.timeout(60_000);

  it("is read with whatever stands between its columns", () => {
    for (const between of ["\t", "\t\t", ",", ";", " | ", " = ", " - ", ": ", "   ", " "]) {
      assert.deepEqual(pairsOf(`Buono${between}good\r\n`), ["buono=good"], JSON.stringify(between));
    }
    assert.deepEqual(pairsOf("बहुत अच्छा very good"), ["बहुत अच्छा=very good"]);
  });

  it("may have a title, a header, comments, empty rows, row numbers and notes", () => {
    const text = 'sep=;\n# Mine\nGlossary;;\nNo.;Italian;English\n;;\n1;"buono";"good (of food)";common\n';
    assert.deepEqual(parseDictionary(text), { pairs: [["buono", "good"]], problems: [] });
  });

  it("may give several words in a cell", () => {
    assert.deepEqual(pairsOf('buono,"good, kind"'), ["buono=good", "buono=kind"]);
    assert.deepEqual(pairsOf("buono/buona\tgood"), ["buono=good", "buona=good"]);
  });

  it("has each bad line reported, and the rest read", () => {
    const { pairs, problems } = parseDictionary("buono\tgood\ncattivo\nbello\tbeautiful");
    assert.deepEqual([pairs.length, problems.map(({ line }) => line)], [2, [2]]);
    assert.equal(parseDictionary("word\n".repeat(1000)).problems.length, 21);
  });

  it("says so when it is past the limit", () => {
    const { problems } = parseDictionary("a,b,c,d,e,f,g,h,i,j\ta,b,c,d,e,f,g,h,i,j\n".repeat(MAX_PAIRS / 50));
    assert.match(problems[0].message, /500,000 pairs/);
  });

  it("takes two words above a header for a title", () =>
    assert.deepEqual(pairsOf("Hotel words\n\nSwedish\tEnglish\nusel\tawful"), ["usel=awful"]));

  it("leaves out a title with no header below it, and says so", () => {
    for (const title of ["Hotel words", "Hotel words\t", "Hotel words, spring", "Glossary: hotels", "Our own list"]) {
      const { pairs, problems } = parseDictionary(`${title}\nusel\tawful`);
      assert.deepEqual([pairs, problems.map(({ line }) => line)], [[["usel", "awful"]], [1]], title);
      assert.match(problems[0].message, /taken for a title/);
    }
  });

  it("keeps typed pairs above a line with a tab, and a pair that only looks like a header", () => {
    assert.deepEqual(pairsOf("usel awful\nbra good\nful\tugly"), ["usel=awful", "bra=good", "ful=ugly"]);
    assert.deepEqual(pairsOf("Swedish\tEnglish\nmening\tmeaning"), ["mening=meaning"]);
  });

  it("never makes the parser throw, or give an empty word", () => {
    const unit = fc.constantFrom(...'ab\t,;"|=()[]/#: -\n\rअ،\ud83d');
    const texts = fc.sample(fc.string({ unit, maxLength: 60 }), { seed: 1, numRuns: 3000 });
    const words = texts.flatMap((text) => parseDictionary(text).pairs.flat());
    assert.ok(words.length > 100 && !words.includes(""));
  });

  it("is refused where its name or its bytes do not say what it is", () => {
    const files = {
      "languages/italian.tsv": "buono\tgood",
      "languages/nl.tsv": new Uint8Array([0, 1, 2, 0, 255, 0, 0, 7]),
      "languages/ar.csv": Buffer.from("ccedcf2c676f6f640a", "hex"),
    };
    const { dictionaries, problems } = readDictionaries(folderWith(files));
    assert.deepEqual(
      [dictionaries, problems.map(({ file }) => basename(file))],
      [[], ["ar.csv", "italian.tsv", "nl.tsv"]],
    );
  });

  it("adds a language, with English in either column", () => {
    const sentence = "Maten var usel och rummet var smutsigt.";
    assert.equal(analyserWith({})(sentence), "sv unsupported");
    assert.equal(analyserWith({ "languages/sv.tsv": "usel\tawful\nsmutsigt\tdirty" })(sentence), "sv negative");
    assert.equal(analyserWith({ "languages/sv.csv": "awful,usel\ndirty,smutsigt" })(sentence), "sv negative");
  });

  it("adds a language that the detection library does not know", () => {
    const list = "chakula\tfood\nkitamu\tdelicious\nsana\tvery\nhuduma\tservice\nnzuri\tgood";
    assert.equal(analyserWith({ "languages/sw.tsv": list })("Chakula kitamu sana"), "sw positive");
  });

  it("extends a language that ships, inflections included, also as Excel saves it", () => {
    const sentence = "Las habitaciones eran muy chipénas.";
    assert.equal(analyserWith({})(sentence), "es neutral");
    const list = "\ufeffchipéno;wonderful\r\n";
    assert.equal(analyserWith({ "languages/es-slang.csv": list })(sentence), "es positive");
  });
});
