import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EMPTY_STORE, fingerprintOf, withCorrection } from "../../server/survey/store";
import { cleanEnvironment, CLI, folderWith, jsonLines, tonewalk } from "../support/command";

const fixture = (name: string) => join(__dirname, "../fixtures/surveys", name);
const SURVEY = "Team,Comments\nSales,The staff were lovely.\nSupport,The showers were filthy.\nSales,N/A\n";
const LARGE = `Id,Comments\n${"1,The showers were filthy.\n".repeat(50_000)}`;

/** Runs the command on survey.csv, in a folder of these files. */
function survey(files: string | Record<string, string | Uint8Array>, ...args: string[]) {
  const cwd = folderWith(typeof files === "string" ? { "survey.csv": files } : files);
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  return { ...tonewalk(["survey", "survey.csv", ...args], { cwd }), cwd, read };
}

function labelsIn({ stdout, stderr }: { stdout: string; stderr: string }): string {
  assert.equal(stderr, "");
  return jsonLines(stdout)
    .map(({ label }) => label)
    .join(" ");
}

function checkRefused({ status, stderr }: { status: number | null; stderr: string }, message: RegExp): void {
  assert.match(stderr, /^tonewalk: .*\n$/);
  assert.match(stderr, message);
  assert.equal(status, 2);
}

describe("tonewalk survey", () => {
  it("judges each answer in the light of its question", () => {
    const answers = jsonLines(tonewalk(["survey", fixture("qualtrics.csv"), "--json"]).stdout);
    assert.equal(answers.length, 10);
    const { score, ...parking } = answers[5];
    const question = "What should we improve? Please be specific.";
    assert.deepEqual(parking, {
      row: 3,
      column: "Q3",
      question,
      text: "More parking",
      label: "negative",
      mixed: false,
    });
    assert.ok(Number(score) < 0);
    assert.deepEqual(
      [1, 2, 6, 7].map((index) => answers[index].label),
      ["positive", "negative", "none", "none"],
    );
  });

  it("reads an answer a line, under --question", () => {
    const args = ["survey", "--json", "--question", "What could we do better?"];
    assert.equal(labelsIn(tonewalk(args, { input: "More parking\nNothing\n" })), "negative positive");
  });

  it("summarises for people, with denominators, split by a column", () => {
    const { stdout } = survey(SURVEY, "--by", "team");
    for (const line of [
      /3 responses/,
      /positive +1 of 2 +50%/,
      /1 more blank/,
      /Support +1 +0% +0% +100%/,
      /Complaint: filthy/,
    ]) {
      assert.match(stdout, line);
    }
  });

  it("takes any name for a column", () => {
    const text = "constructor,__proto__\ntoString,The staff were lovely.\n";
    assert.equal(labelsIn(survey(text, "--json", "--column", "__proto__", "--by", "constructor")), "positive");
    checkRefused(
      survey(SURVEY, "--column", "constructor"),
      /no column "constructor"; its columns are "Team", "Comments"/,
    );
  });

  it('takes the "unsupported" of its own export for no label', () => {
    const text = "Comments,Mine\nThe staff were lovely.,negative\nОчень хороший персонал.,unsupported\n";
    assert.equal(labelsIn(survey(text, "--json", "--labels", "Mine")), "negative unsupported");
  });

  it("keeps the labels of --labels, and says how often it agreed", () => {
    const text =
      "Comments,Mine\nThe staff were lovely.,Negative\nThe showers were filthy.,neg\nA wonderful day out.,\n";
    assert.equal(labelsIn(survey(text, "--json", "--labels", "Mine")), "negative negative positive");
    assert.match(survey(text, "--labels", "Mine").stdout, /agreed on 1 of 2 labelled answers/);
    checkRefused(survey(text.replace("neg\n", "3\n"), "--labels", "Mine"), /survey\.csv:3: "3" is not a label/);
    checkRefused(tonewalk(["survey", fixture("qualtrics.csv"), "--labels", "Q1"]), /choose one of "Q2", "Q3"/);
  });

  it("applies the project's corrections to a new export with more and reordered rows", () => {
    const store = withCorrection(EMPTY_STORE, "Comments", fingerprintOf("The staff were lovely."), "neutral");
    const text = "Comments,Id\nThe showers were filthy.,1\nA wonderful day out.,2\nThe staff  were lovely. ,3\n";
    const result = survey({ "survey.csv": text, ".tonewalk/surveys.json": JSON.stringify(store) }, "--json");
    assert.equal(labelsIn(result), "negative positive neutral");
    checkRefused(survey({ "survey.csv": text, ".tonewalk/surveys.json": '{"version": 9}' }), /newer Tonewalk/);
  });

  it("writes a report that runs and fetches nothing", () => {
    const attack = "<script>alert(1)</script> and <img src=//example.invalid> were awful";
    const { read } = survey(`"<b>Team",<i>Comments\n<u>Sales,${attack}\n`, "--report", "r.html", "--by", "<b>Team");
    assert.doesNotMatch(read("r.html"), /<(?:script|img|link|[biu]\b)|url\(/);
    assert.match(read("r.html"), /&#60;script&#62;alert/);
  });

  it("ends quietly, with its export whole, when the pipe is closed", async () => {
    const cwd = folderWith({ "survey.csv": LARGE });
    const child = spawn(process.execPath, [CLI, "survey", "survey.csv", "--json", "--out", "out.csv"], {
      cwd,
      env: cleanEnvironment(),
    });
    let errors = "";
    child.stderr.on("data", (chunk) => (errors += String(chunk)));
    child.stdout.once("data", () => child.stdout.destroy());
    assert.deepEqual(await once(child, "close"), [0, null]);
    assert.doesNotMatch(errors, /EPIPE|tonewalk:/);
    assert.equal(readFileSync(join(cwd, "out.csv"), "utf8").split("\n").length, 50_002);
  });

  it("judges a 20 MB answer, and refuses a row past its limit", () => {
    const answer = "The showers were filthy. ".repeat(800_000);
    assert.match(survey(`Id,Comments\n1,"${answer}"\n2,Lovely\n`).stdout, /negative +1 of 2/);
    checkRefused(
      survey(`Id,Comments\n1,Lovely\n2,"${answer}${answer}`),
      /survey\.csv:3: this row runs on for over 32 MB/,
    );
  });
});
