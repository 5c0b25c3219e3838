import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EMPTY_STORE, storedAnswerOf } from "../../server/survey/store";
import { checkRefused, cleanEnvironment, CLI, folderWith, jsonLines, tonewalk } from "../support/command";
import { LARGE, quietLabelsIn, SURVEY, surveying } from "../support/survey-command";

const fixture = (name: string) => join(__dirname, "../fixtures/surveys", name);
const survey = surveying(["survey", "survey.csv"]);

describe("tonewalk survey", () => {
  it("judges each answer in the light of its question", () => {
    const answers = jsonLines(tonewalk(["survey", fixture("qualtrics.csv"), "--json"]).stdout);
    assert.equal(answers.length, 10);
    const { score, confidence, ...parking } = answers[5];
    const question = "What should we improve? Please be specific.";
    assert.deepEqual(parking, {
      row: 3,
      column: "Q3",
      question,
      text: "More parking",
      label: "negative",
      mixed: false,
      themes: ["Parking"],
    });
    assert.ok(Number(score) < 0 && Number(confidence) > 0.5);
    assert.deepEqual(
      [1, 2, 6, 7].map((index) => answers[index].label),
      ["positive", "negative", "none", "none"],
    );
  });

  it("reads an answer a line, under --question", () => {
    const args = ["survey", "--json", "--question", "What could we do better?"];
    assert.equal(quietLabelsIn(tonewalk(args, { input: "More parking\nNothing\n" })), "negative positive");
  });

  it("summarises for people, with denominators, split by a column", () => {
    const { stdout } = survey(SURVEY, "--by", "team");
    for (const line of [/3 responses/, /positive +1 of 2 +50%/, /1 more blank/, /Support +1 +0%.* 100%/, /Showers/]) {
      assert.match(stdout, line);
    }
  });

  it("takes any name for a column", () => {
    const text = "constructor,__proto__\ntoString,The staff were lovely.\n";
    assert.equal(
      quietLabelsIn(survey(text, "--json", "--header-rows", "1", "--column", "__proto__", "--by", "constructor")),
      "positive",
    );
    checkRefused(
      survey(SURVEY, "--column", "constructor"),
      /no column "constructor"; its columns are "Team", "Comments"/,
    );
  });

  it('takes the "unsupported" of its own export for no label', () => {
    const text = "Comments,Mine\nThe staff were lovely.,negative\nОчень хороший персонал.,unsupported\n";
    assert.equal(quietLabelsIn(survey(text, "--json", "--labels", "Mine")), "negative unsupported");
  });

  it("keeps the labels of --labels, and says how often it agreed", () => {
    const text =
      "Comments,Mine\nThe staff were lovely.,Negative\nThe showers were filthy.,neg\nA wonderful day out.,\n";
    assert.equal(quietLabelsIn(survey(text, "--json", "--labels", "Mine")), "negative negative positive");
    assert.match(survey(text, "--labels", "Mine").stdout, /agreed on 1 of 2 labelled answers/);
    checkRefused(survey(text.replace("neg\n", "3\n"), "--labels", "Mine"), /survey\.csv:3: "3" is not a label/);
    checkRefused(tonewalk(["survey", fixture("qualtrics.csv"), "--labels", "Q1"]), /choose one of "Q2", "Q3"/);
  });

  it("applies the project's corrections to a new export with more and reordered rows", () => {
    const answer = storedAnswerOf({ question: "Comments", text: "The staff were lovely." });
    const store = { ...EMPTY_STORE, corrections: [{ ...answer, label: "neutral" }] };
    const text = "Comments,Id\nThe showers were filthy.,1\nA wonderful day out.,2\nThe staff  were lovely. ,3\n";
    const result = survey({ "survey.csv": text, ".tonewalk/surveys.json": JSON.stringify(store) }, "--json");
    assert.equal(quietLabelsIn(result), "negative positive neutral");
    checkRefused(survey({ "survey.csv": text, ".tonewalk/surveys.json": '{"version": 9}' }), /newer Tonewalk/);
  });

  it("opens a project as 0.1.0 wrote it, and leaves it as it is", () => {
    const cwd = join(__dirname, "../fixtures/project-0.1.0");
    const before = readFileSync(join(cwd, ".tonewalk/surveys.json"));
    for (const mode of [[], ["--quick"]])
      assert.equal(
        quietLabelsIn(tonewalk(["survey", "survey.csv", "--json", ...mode], { cwd })),
        "negative neutral positive none positive",
      );
    assert.deepEqual(readFileSync(join(cwd, ".tonewalk/surveys.json")), before);
  });

  it("gives no confidence under --quick, and themes by shared words", () => {
    const text = "Comments\nThe car park was full.\nThe soup was cold.\nNo parking anywhere.\n";
    const answers = jsonLines(
      survey(
        { "survey.csv": text, "c.tsv": "Parking\nKitchen\tsoup; bread\n" },
        "--json",
        "--quick",
        "--codebook",
        "c.tsv",
      ).stdout,
    );
    assert.deepEqual(
      answers.map(({ themes, confidence }) => [themes, confidence]),
      [
        [["Parking"], undefined],
        [["Kitchen"], undefined],
        [["Parking"], undefined],
      ],
    );
  });

  it("takes its themes from the project's codebook, from --codebook in its place, or from a column", () => {
    const text =
      "Comments,Codes\nThe showers were filthy.,Hygiene\nIt costs too much.,money | hygiene\nIt is so expensive.,\nThe toilets were dirty.,Hygiene\n";
    const files = { "survey.csv": text, ".tonewalk/codebook.tsv": "Cleanliness\nPrice\n", "c.tsv": "Dirt\nCost\n" };
    const themes = (from: typeof files | string, ...args: string[]) =>
      jsonLines<{ themes: string[] }>(survey(from, "--json", "--column", "Comments", ...args).stdout).map((answer) =>
        answer.themes.join("+"),
      );
    assert.deepEqual(themes(files), ["Cleanliness", "Price", "Price", "Cleanliness"]);
    assert.deepEqual(themes(files, "--codebook", "c.tsv"), ["Dirt", "Cost", "Cost", "Dirt"]);
    const learned = themes(text, "--theme-labels", "Codes");
    assert.deepEqual([learned[0], learned[1], learned[2].split("+")[0]], ["Hygiene", "money+Hygiene", "money"]);
    checkRefused(survey(files, "--codebook", "gone.tsv"), /gone\.tsv: cannot be read/);
    checkRefused(survey({ ...files, "c.tsv": "# later\n" }, "--codebook", "c.tsv"), /c\.tsv: has no themes/);
    checkRefused(survey(text, "--column", "Codes", "--theme-labels", "Codes"), /name the same column/);
  });

  it("finds the column that holds each row's question, or is told", () => {
    const rows = ["What was good?", "What could we do better?"].flatMap((question) =>
      ["Nothing", "The showers were filthy and cold", "Nothing at all"].map((text) => `${question},${text}`),
    );
    const text = `Question,Answer\n${rows.join("\n")}\n`;
    const expected = "negative negative negative positive negative positive";
    assert.equal(quietLabelsIn(survey(text, "--json")), expected);
    assert.equal(quietLabelsIn(survey(text, "--json", "--question-column", "Question")), expected);
    assert.equal(
      jsonLines(survey(text, "--json", "--question-column", "none", "--column", "Answer").stdout)[0].question,
      "Answer",
    );
  });

  it("keeps a private cache without the answers, does without a damaged or unwritable one, and clears it", () => {
    const cwd = folderWith({ "survey.csv": SURVEY });
    const cache = join(folderWith(), "cache");
    const run = (args = ["survey", "survey.csv", "--json"], folder = cache) =>
      tonewalk(args, { cwd, env: { TONEWALK_CACHE: folder } });
    const { stdout } = run();
    assert.equal(jsonLines(stdout).length, 3);
    const file = join(cache, readdirSync(cache)[0]);
    if (process.platform !== "win32")
      assert.deepEqual(
        [cache, file].map((path) => statSync(path).mode & 0o077),
        [0, 0],
      );
    assert.doesNotMatch(readFileSync(file, "latin1"), /filthy|showers were/);
    assert.equal(run().stdout, stdout);
    truncateSync(file, statSync(file).size - 100);
    assert.equal(run().stdout, stdout);
    assert.equal(run(undefined, join(cwd, "survey.csv", "cache")).stdout, stdout);
    writeFileSync(join(cache, "mine.txt"), "");
    assert.match(run(["clear-cache"]).stdout, /^Removed \d/);
    assert.deepEqual([readdirSync(cache), readdirSync(cwd)], [["mine.txt"], ["survey.csv"]]);
  });

  it("writes a report that runs and fetches nothing", () => {
    const attack = "<script>alert(1)</script> and <img src=//example.invalid> were awful";
    const { read } = survey(`"<b>Team",<i>Comments\n<u>Sales,${attack}\n`, "--report", "r.html", "--by", "<b>Team");
    assert.doesNotMatch(read("r.html"), /<(?:script|img|link|[biu]\b)|url\(/);
    assert.match(read("r.html"), /&lt;script>alert/);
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
