import assert from "node:assert/strict";
import { join } from "node:path";
import { folderWith, jsonLines, type RunOptions, tonewalk } from "../support/command";

interface Answer {
  word: string;
  lemma: string | null;
  pos: string | null;
  label: string;
  ratio: number;
  toPositive: number;
  toNegative: number;
}

const ask = (args: string, options?: RunOptions) =>
  jsonLines<Answer>(tonewalk(["word", "--json", ...args.split(" ")], options).stdout);
const labels = (args: string, options?: RunOptions) =>
  ask(args, options)
    .map(({ label }) => label)
    .join(" ");

describe("tonewalk word", () => {
  it("gives a record for each word, in order", () => {
    const [known, form, unknown] = ask("Cantankerous loved/v qqqq");
    assert.deepEqual(Object.keys(known), ["word", "lemma", "pos", "label", "ratio", "toPositive", "toNegative"]);
    assert.deepEqual(
      [known.word, known.lemma, known.pos, known.label],
      ["Cantankerous", "cantankerous", "a", "negative"],
    );
    assert.equal(known.ratio, known.toNegative / known.toPositive);
    assert.deepEqual([form.word, form.lemma, form.pos, form.label], ["loved", "love", "v", "positive"]);
    assert.deepEqual(Object.values(unknown), ["qqqq", null, null, "unknown", null, null, null]);
  });

  it("reads a word a line from standard input", () => {
    assert.equal(
      labels("--gamma 0.8", { input: "\ufeffgreat\r\n\r\n table \rrip off\nawsum" }),
      "positive neutral negative positive",
    );
  });

  it("shows people why", () => {
    const { stdout } = tonewalk(["word", "excellent", "cantankerous"]);
    assert.match(stdout, /excellent .* positive .* listed in .*VADER/);
    assert.match(stdout, /cantankerous .* negative .* cantankerous → /);
  });

  it("takes the steps and the language", () => {
    assert.ok(ask("--steps 3 table")[0].toPositive <= 3);
    assert.equal(labels("--language es horrible maravilloso"), "negative positive");
  });

  it("samples repeatably, close to the exact times", () => {
    const sample = (seed: number) => ask(`--method sample --walks 20000 --random-seed ${seed} cantankerous`)[0];
    const first = sample(1);
    assert.deepEqual(sample(1), first);
    assert.notEqual(sample(2).toNegative, first.toNegative);
    assert.ok(Math.abs(first.toNegative - ask("cantankerous")[0].toNegative) < 0.2);
  });

  it("lays the project's words over the user's, and ignores both for --seeds", () => {
    const cwd = folderWith({
      "user/words.tsv": "table\tnegative\nchair\tnegative",
      ".tonewalk/words.tsv": "table\tpositive\nzibble\tpositive",
      "seeds.tsv": "good\tnegative\nbad\tpositive",
    });
    const options = { cwd, env: { TONEWALK_CONFIG: join(cwd, "user") } };
    assert.equal(labels("table chair zibble", options), "positive negative positive");
    assert.equal(labels("--seeds seeds.tsv --gamma 1 excellent zibble", options), "negative unknown");
  });

  it("names the file and line of a fault", () => {
    const cwd = folderWith({ "words.tsv": "fab\tpositive\nfab\tgood" });
    const { status, stderr } = tonewalk(["word", "--words", "words.tsv", "fab"], { cwd });
    assert.deepEqual(
      [status, stderr],
      [2, 'tonewalk: words.tsv:2: "good" is not a label: use positive, negative or neutral\n'],
    );
  });

  it("refuses options that do not go together", () => {
    assert.match(tonewalk(["word", "--walks", "10", "good"]).stderr, /go with --method sample/);
  });
});
