import assert from "node:assert/strict";
import { folderWith, jsonLines, tonewalk } from "../support/command";

const labelsOf = ({ stdout }: { stdout: string }) => jsonLines(stdout).map(({ label }) => label);

describe("other languages on the command line", () => {
  it("judge words in the language that is named", () => {
    const words = jsonLines(tonewalk(["word", "--json", "--language", "es", "Felices", "sucias/a", "xqzv"]).stdout);
    const expected = ["feliz positive", "sucio negative"];
    assert.deepEqual(
      words.slice(0, 2).map(({ lemma, label }) => `${lemma} ${label}`),
      expected,
    );
    assert.equal(words[2].label, "unknown");
  });

  it("follow --seeds", () => {
    const cwd = folderWith({ "seeds.tsv": "happy\tnegative\ndirty\tpositive\n" });
    const args = ["word", "--json", "--language", "fr", "--seeds", "seeds.tsv", "--gamma", "1", "heureux", "sale"];
    assert.deepEqual(labelsOf(tonewalk(args, { cwd })), ["negative", "positive"]);
  });

  it("judge each answer of a survey in its own language, and by its question", () => {
    const survey = `Nr;Was können wir verbessern?
1;Nichts
2;Mehr Parkplätze
3;Keine Angabe
4;La comida estaba horrible y muy fría.
5;Maten var usel och rummet var smutsigt.
`;
    const cwd = folderWith({ "survey.csv": Buffer.from(survey, "latin1") });
    const labels = labelsOf(tonewalk(["survey", "--json", "--encoding", "windows-1252", "survey.csv"], { cwd }));
    assert.deepEqual(labels, ["positive", "negative", "none", "negative", "unsupported"]);
  });

  it("take a language that a project adds, and warn of its bad lines", () => {
    const cwd = folderWith({ ".tonewalk/languages/sv.tsv": "usel\tawful\nbello\n" });
    const result = tonewalk(["word", "--json", "--language", "sv", "usel"], { cwd });
    assert.deepEqual(labelsOf(result), ["negative"]);
    assert.match(result.stderr, /sv\.tsv:2: expected a word and its English translation/);
  });
});
