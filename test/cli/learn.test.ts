import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { folderWith, jsonLines, tonewalk } from "../support/command";
import { TEXTS } from "../support/learning";

const LEARNED = ["glarpy negative", "kubeflux neutral", "zorby positive"];
const labelled = (output: string) =>
  jsonLines(output)
    .map(({ word, label }) => `${word} ${label}`)
    .sort();

describe("tonewalk learn", () => {
  const lines = TEXTS.join("\n");

  it("shows the evidence, and writes links that word and text then use", () => {
    const cwd = folderWith({ "posts.txt": lines });
    const { status, stdout } = tonewalk(["learn", "posts.txt", "--out", ".tonewalk/links.tsv"], { cwd });
    assert.equal(status, 0);
    assert.match(stdout, /zorby +positive +0\.\d\d +8 +near \w+/);
    assert.match(stdout, /2 polar, 1 neutral\n.*unknown.*: 1\n/);
    const words = tonewalk(["word", "--json", "zorby", "glarpy", "kubeflux", "frell"], { cwd });
    assert.deepEqual(labelled(words.stdout), ["frell unknown", ...LEARNED]);
    assert.match(tonewalk(["text", "--lines"], { cwd, input: "It was not zorby." }).stdout, /^negative/);
  });

  for (const [name, content] of Object.entries({
    "notes.md": `${TEXTS.join("\n\n")}\n\n\`\`\`\n${lines.replaceAll("zorby", "codeword")}\n\`\`\`\n`,
    "survey.csv": `Team;Comments\r\n${TEXTS.map((text) => `blorb;${text}`).join("\r\n")}`,
    "posts.txt.gz": gzipSync(lines),
  })) {
    it(`learns from the prose of ${name} in a folder`, () => {
      const cwd = folderWith({
        [`texts/${name}`]: content,
        "texts/node_modules/other.txt": lines.replaceAll("zorby", "other"),
      });
      assert.deepEqual(labelled(tonewalk(["learn", "texts", "--json", "--out", "links.tsv"], { cwd }).stdout), LEARNED);
    });
  }

  it("learns from a Windows-1252 file once its encoding is named", () => {
    const cwd = folderWith({ "windows.txt": Buffer.from(`Caf\xe9 notes\r\n${TEXTS.join("\r\n")}`, "latin1") });
    const learn = ["learn", "windows.txt", "--quick", "--json", "--out", "links.tsv"];
    assert.match(tonewalk(learn, { cwd }).stderr, /--encoding/);
    assert.deepEqual(labelled(tonewalk([...learn, "--encoding", "windows-1252"], { cwd }).stdout), LEARNED);
  });

  it("learns the same from a survey's export as from the survey", () => {
    const rows = TEXTS.map((text, id) => `${id},"${text} Lovely, kind and helpful staff."`);
    const cwd = folderWith({ "survey.csv": `Id,Comments\n${rows.join("\n")}` });
    tonewalk(["survey", "survey.csv", "--out", "export.csv"], { cwd });
    const [source, exported] = ["survey.csv", "export.csv"].map(
      (file) => /Passages read: \d+/.exec(tonewalk(["learn", file, "--out", "links.tsv"], { cwd }).stdout)?.[0],
    );
    assert.ok(source);
    assert.equal(exported, source);
  });

  it("says so when --out lies under a file", () => {
    const cwd = folderWith({ "posts.txt": lines });
    const { status, stderr } = tonewalk(["learn", "posts.txt", "--out", "posts.txt/x.tsv"], { cwd });
    assert.notEqual(status, 0);
    assert.match(
      stderr,
      /^tonewalk: posts\.txt\/x\.tsv: cannot be written \(part of its path is a file, not a folder\)\n$/,
    );
  });

  it("learns a word again in place, and keeps the user's own lines", () => {
    const own = "# mine\nzib\tgood\t1\n";
    const cwd = folderWith({ "posts.txt": lines, ".tonewalk/links.tsv": `${own}zorby\tbad\t1\n` });
    const learn = () => {
      tonewalk(["learn", ".", "--out", ".tonewalk/links.tsv", "--related", "5", "--variant", "proximity"], { cwd });
      return readFileSync(join(cwd, ".tonewalk/links.tsv"), "utf8");
    };
    const first = learn();
    assert.ok(first.startsWith(own) && !first.includes("zorby\tbad"));
    assert.equal(first.match(/^zorby\t/gm)?.length, 5);
    assert.equal(learn(), first);
  });

  it("passes over a folder's bad file with a warning, and stops at one that is named", () => {
    const cwd = folderWith({ "posts.txt": lines, "broken.txt.gz": "not gzip" });
    const inFolder = tonewalk(["learn", ".", "--out", "links.out"], { cwd });
    assert.deepEqual(
      [inFolder.status, tonewalk(["learn", "broken.txt.gz", "--out", "links.out"], { cwd }).status],
      [0, 2],
    );
    assert.match(inFolder.stderr, /warning: broken\.txt\.gz: is not a gzip file/);
  });

  it("writes over no text or word file", () => {
    const files = { "posts.txt": lines, "words.tsv": "fab\tpositive\n", "short.txt": "So zorby\n" };
    const cwd = folderWith(files);
    for (const [name, content] of Object.entries(files)) {
      assert.equal(tonewalk(["learn", "posts.txt", "short.txt", "--out", name], { cwd }).status, 2, name);
      assert.equal(readFileSync(join(cwd, name), "utf8"), content);
    }
  });

  it("replaces a file that is no links file only with --force", () => {
    const cwd = folderWith({ "posts.txt": lines, "old.txt": "These are my own notes.\n" });
    assert.equal(tonewalk(["learn", "posts.txt", "--quick", "--force", "--out", "old.txt"], { cwd }).status, 0);
    assert.match(readFileSync(join(cwd, "old.txt"), "utf8"), /^# word, related word.*\nzorby\t/);
  });

  it("says what is wrong with a path", () => {
    const cwd = folderWith({ "code/main.c": "" });
    assert.match(tonewalk(["learn", "none.txt", "--out", "links.tsv"], { cwd }).stderr, /none\.txt: cannot be read/);
    assert.match(tonewalk(["learn", "code", "--out", "links.tsv"], { cwd }).stderr, /code: has no text/);
  });
});
