import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { join } from "node:path";
import {
  checkRefused,
  cleanEnvironment,
  CLI,
  folderWith,
  jsonLines,
  tonewalk,
  withoutProgress,
} from "../support/command";

interface Verdict {
  label: string;
  score: number;
  mixed: boolean;
  language: string;
  marks: { start: number; end: number; text: string; label: string; effect: string; ratio: number }[];
}

const verdicts = (args: string[], options = {}) =>
  jsonLines<Verdict>(tonewalk(["text", "--json", ...args], options).stdout);
const labels = (output: string) => output.replace(/\t.*/g, "").trimEnd().split("\n");

describe("tonewalk text", () => {
  it("gives each mark's place, own label and effect", () => {
    const [{ label, language, marks }] = verdicts([], { input: "😡 Not very helpful." });
    const { start, end, text, effect } = marks[1];
    assert.equal(language, "en");
    assert.deepEqual([start, end, text, marks[1].label, effect], [12, 19, "helpful", "positive", "negative"]);
    assert.notEqual(label, "unsupported");
  });

  it("reads each file by its format, in order", () => {
    const cwd = folderWith({ "a.md": "---\ntitle: awful\n---\nLovely.", "b.txt": "---\ntitle: awful\n---\n" });
    assert.deepEqual(
      verdicts(["a.md", "b.txt"], { cwd }).map(({ label }) => label),
      ["positive", "negative"],
    );
  });

  it("shows people each sentence with its reasons", () => {
    const { stdout } = tonewalk(["text"], { input: "It is a table.\nThey were not helpful." });
    assert.match(
      stdout,
      /^2:1 +negative +-[01]\.\d\d +They were not helpful\.\n +-helpful \(negated by "not"\)\n<stdin>: negative/,
    );
  });

  it("passes no control character of the text to the terminal", () => {
    assert.ok(!tonewalk(["text"], { input: "It is \x1b[2J awful." }).stdout.includes("\x1b"));
  });

  it("uses the word file of each file's own project", () => {
    const cwd = folderWith({
      "a/.tonewalk/words.tsv": "table\tnegative\n",
      "a/x.txt": "The table is by the window.",
      "b/x.txt": "The table is by the window.",
    });
    assert.deepEqual(
      verdicts(["a/x.txt", "b/x.txt"], { cwd }).map(({ label }) => label),
      ["negative", "neutral"],
    );
  });

  it("calls an empty file neutral", () => assert.equal(verdicts([], { input: "" })[0].label, "neutral"));

  it("reports a language that we lack", () => {
    assert.equal(verdicts([], { input: "Это была ужасная гостиница, и я больше не приеду." })[0].label, "unsupported");
  });

  describe("--lines", () => {
    it("gives one line for each, an empty one too, however lines end", () => {
      for (const end of ["\n", "\r\n", "\r"]) {
        const { stdout } = tonewalk(["text", "--lines"], { input: ["Lovely", "", "Awful"].join(end) });
        assert.match(stdout, /^positive\t[01]\.\d\d\nneutral\t0\.00\nnegative\t-[01]\.\d\d\n$/);
      }
    });

    it("keeps lines whole across the pieces of a long input", () => {
      const found = labels(tonewalk(["text", "--lines"], { input: "It isn’t good\r\n".repeat(60_000) }).stdout);
      assert.deepEqual([found.length, new Set(found)], [60_000, new Set(["negative"])]);
    });

    it("reads a line of 20 MB under --quick", () => {
      assert.deepEqual(
        labels(tonewalk(["text", "--lines", "--quick"], { input: "an awful day ".repeat(1_600_000) }).stdout),
        ["negative"],
      );
    });

    it("reads answers in the light of --question", () => {
      const { stdout } = tonewalk(["text", "--lines", "--question", "What could we do better?"], {
        input: "More parking\nNothing",
      });
      assert.deepEqual(labels(stdout), ["negative", "positive"]);
    });

    it("answers a line before the input has ended", async () => {
      const child = spawn(process.execPath, [CLI, "text", "--lines"], { env: cleanEnvironment() });
      child.stdin.write("Lovely\n");
      const [output] = await once(child.stdout, "data");
      child.stdin.end();
      assert.match(String(output), /^positive/);
    });

    it("ends quietly when its reader has gone", async () => {
      const file = join(folderWith({ "a.txt": "Lovely\n".repeat(400_000) }), "a.txt");
      const child = spawn(process.execPath, [CLI, "text", "--lines", file], { env: cleanEnvironment() });
      let errors = "";
      child.stderr.on("data", (data) => (errors += data));
      child.stdout.once("data", () => child.stdout.destroy());
      assert.deepEqual([(await once(child, "close"))[0], withoutProgress(errors)], [0, ""]);
    });
  });

  describe("--fail-on negative", () => {
    it("exits 1 and names the place of each negative sentence", () => {
      const cwd = folderWith({ "a.md": "# Notes\r\n\r\nThanks, lovely. This is awful.\r\n" });
      const { status, stdout } = tonewalk(["text", "--fail-on", "negative", "a.md"], { cwd });
      assert.equal(status, 1);
      assert.match(stdout, /^a\.md:3:17: negative -[01]\.\d\d: This is awful\. \[-awful\]\n$/);
    });

    it("does not blame the writer for a quotation, a muted line or git's comments", () => {
      const cwd = folderWith({
        "a.md": "> This is awful.\n\nThis is awful. <!-- tonewalk-disable-line -->\n",
        COMMIT_EDITMSG: "Remove unused imports and fix the crash\n\n# This is awful.\n",
      });
      const { status, stdout } = tonewalk(["text", "--fail-on", "negative", "a.md", "COMMIT_EDITMSG"], { cwd });
      assert.deepEqual([status, stdout], [0, ""]);
    });
  });

  describe("given something wrong", () => {
    it("names a missing file", () => checkRefused(tonewalk(["text", "gone.md"]), /gone\.md/));
    it("names a bad gamma", () => checkRefused(tonewalk(["text", "--gamma", "2"]), /above 0 and at most 1/));
    it("names a bad language", () => checkRefused(tonewalk(["text", "--language", "xx"]), /no language "xx"/));
    it("names an unknown option", () => checkRefused(tonewalk(["text", "--line"]), /--line/));
    it("refuses a binary file", () =>
      checkRefused(tonewalk(["text"], { input: Buffer.from([0x89, 0x50, 0, 0xff]) }), /text/));

    it("names the bad line of a word file", () => {
      const cwd = folderWith({ "w.tsv": "good\tpositive\nbad\tawful\n" });
      checkRefused(tonewalk(["text", "--words", "w.tsv"], { cwd }), /w\.tsv:2/);
    });

    it("says when the disk is full", function () {
      if (!existsSync("/dev/full")) this.skip();
      const stdio = ["pipe", openSync("/dev/full", "w"), "pipe"] as const;
      const options = { input: "Lovely", stdio: [...stdio], encoding: "utf8", env: cleanEnvironment() } as const;
      checkRefused(spawnSync(process.execPath, [CLI, "text"], options), /no space/);
    });
  });
});
