import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { checkRefused, cleanEnvironment, CLI, folderWith, jsonLines, tonewalk } from "../support/command";
import { labelsIn, LARGE, SURVEY, surveying } from "../support/survey-command";

const fixture = (name: string) => join(__dirname, "../fixtures", name);
const COMMAND = ["survey", "survey.csv", "--quick"];
const survey = surveying(COMMAND);

const FULL_DISK = `fs.promises.writeFile = async (path) => {
  fs.appendFileSync(path, "half");
  const [errno] = [...require("node:util").getSystemErrorMap()].find(([, [code]]) => code === "ENOSPC");
  throw Object.assign(new Error(), { code: "ENOSPC", errno });
};`;

/** Runs it with a script loaded first, which makes the file system misbehave as a real one may. */
function surveyUnder(script: string, ...args: string[]) {
  const cwd = folderWith({ "survey.csv": SURVEY, "out.csv": "earlier" });
  const preload = join(folderWith({ "fault.cjs": `const fs = require("node:fs");\n${script}` }), "fault.cjs");
  const options = { cwd, encoding: "utf8", env: cleanEnvironment() } as const;
  const result = spawnSync(process.execPath, ["--require", preload, CLI, ...COMMAND, ...args], options);
  return { ...result, files: readdirSync(cwd), out: readFileSync(join(cwd, "out.csv"), "utf8") };
}

describe("the file that tonewalk survey reads", () => {
  it("gives the same answers in each encoding, from a file or standard input", () => {
    const text = "Id;Comments\r\n1;The café wasn’t good.\r\n2;Lovely\r\n";
    const clean = survey(text, "--json");
    assert.equal(labelsIn(clean), "negative positive");
    const tabs = `\ufeff${text.replaceAll(";", "\t")}`;
    for (const bytes of [Buffer.from(text.replace("’", "\x92"), "latin1"), Buffer.from(tabs, "utf16le")]) {
      assert.equal(survey({ "survey.csv": bytes }, "--json", "--encoding=windows-1252").stdout, clean.stdout);
      assert.equal(
        tonewalk(["survey", "--quick", "--json", "--encoding=windows-1252"], { input: bytes }).stdout,
        clean.stdout,
      );
    }
  });

  it("is decoded as tonewalk text decodes one: by --encoding, and never by a guess", () => {
    const western = Buffer.from("It wasn\x92t good.\n", "latin1");
    const mac = Buffer.from("It wasn\xd5t good at all.\nI didn\xd5t like the caf\x8e.\n", "latin1");
    for (const command of [["survey"], ["text"], ["text", "--lines"]]) {
      const run = (input: Buffer, ...args: string[]) => tonewalk([...command, "--quick", "--json", ...args], { input });
      checkRefused(run(western), /is not UTF-8 text .*windows-1252.* --encoding/);
      assert.equal(labelsIn(run(western, "--encoding", "windows-1252")), "negative");
      checkRefused(run(mac), /is not UTF-8 text .* may be macintosh .* --encoding/);
      assert.match(labelsIn(run(mac, "--encoding", "macintosh")), /^negative( negative)?$/);
    }
    checkRefused(survey(SURVEY, "--encoding", "klingon"), /must be a label of the Encoding Standard/);
  });

  it("never has a complaint turned into praise by its apostrophe", () => {
    const answers = ["â€™", "Õ", "`", "´", "\ufffd"].map((mangled) => `It wasn${mangled}t good`);
    const result = survey(["Comments", ...answers].join("\n"), "--json");
    assert.deepEqual(
      jsonLines(result.stdout).map(({ text, label }) => [text, label]),
      answers.map((text) => [text, "negative"]),
    );
  });

  it("is described in the summary, with the option that changes each part", () => {
    const { stdout } = tonewalk(["survey", fixture("workbooks/three-sheets.xlsx"), "--quick"]);
    assert.match(stdout, /Sheet: "2026", and not "Sheet1", "2025" +\[--sheet\]/);
    assert.match(stdout, /Header: rows 1, 2 +\[--header-rows\]/);
    assert.match(survey(SURVEY).stdout, /Text passed over: "Team" .*\[--column\]/);
    assert.equal(labelsIn(survey(SURVEY, "--json", "--footer-rows", "2")), "positive");
    assert.equal(jsonLines(survey(SURVEY, "--json", "--header-rows", "0", "--column", "Column 2").stdout).length, 4);
  });

  it("has each row's question taken from a column, found or named", () => {
    const text = "Id,Question,Answer\n1,What was good?,Nothing\n1,What could we do better?,Nothing\n";
    assert.equal(labelsIn(survey(text, "--json")), "negative positive");
    const coded = text.replace("Question", "Asked");
    assert.equal(
      labelsIn(survey(coded, "--json", "--column", "Answer", "--question-column", "Asked")),
      "negative positive",
    );
    assert.equal(jsonLines(survey(text, "--json", "--question-column", "none").stdout)[0].question, "Answer");
  });

  it("has releases split as written, and dates by the order that is named", () => {
    const releases = "Version,Comments\n10.1.12,The app is lovely.\n10.2.14,The app is broken.\n";
    assert.match(survey(releases, "--by", "Version").stdout, /10\.1\.12[^]*10\.2\.14/);
    const dates = "Date,Comments\n01/02/2026,The app is lovely.\n01/03/2026,The app is broken.\n";
    assert.match(survey(dates, "--by", "Date", "--date-order", "dmy").stdout, /2026-02[^]*2026-03/);
    assert.match(
      survey(dates.replace("01/02/2026", "46054").replace("01/03/2026", "46082.5"), "--by", "Date").stdout,
      /2026-02[^]*2026-03/,
    );
    const mixed = survey(`${dates}30/09/2026,Fine\n09/30/2026,Fine\n`, "--by", "Date");
    assert.match(mixed.stdout + mixed.stderr, /dates in .Date. are mixed/);
  });

  it("takes memory in proportion to its size, however wide", () => {
    const row = (cell: (column: number) => string) => `${Array.from({ length: 5000 }, (_, at) => cell(at)).join()}\n`;
    const cwd = folderWith({
      "survey.csv": row((at) => `Comments ${at}`) + row(() => "The staff were lovely.").repeat(3),
    });
    const peak = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
    const preload = join(folderWith({ "peak.cjs": peak }), "peak.cjs");
    const options = { cwd, encoding: "utf8", env: cleanEnvironment(), maxBuffer: 2 ** 28 } as const;
    const result = spawnSync(process.execPath, ["--require", preload, CLI, ...COMMAND, "--out", "out.csv"], options);
    assert.equal(result.status, 0, result.stderr);
    assert.ok(Number(/\d+(?=\s*$)/.exec(result.stderr)) < 400_000, `${result.stderr} kB`);
  });

  it("has its fault named", () => {
    checkRefused(survey(""), /survey\.csv: is empty/);
    checkRefused(survey("Id,Q1\n"), /has a header but no responses/);
    checkRefused(survey("Id,Score\n1,4\n"), /no column that seems to hold free text; name one with --column/);
    checkRefused(survey({ "survey.csv": Buffer.from("89504e470d0a1a0a0000000d", "hex") }), /is not a text file/);
    checkRefused(survey({}), /survey\.csv: cannot be read: no such file/);
    checkRefused(tonewalk(["survey", join(folderWith({ "a.xlsx": SURVEY }), "a.xlsx")]), /not an \.xlsx workbook/);
  });
});

describe("the files that tonewalk survey writes", () => {
  it("suit the Excel that wrote the survey, with no formula left to fire", () => {
    const { read } = survey("Id;Change;Comments\n1;-4,5;=1+1 was awful\n2;-;@home it was lovely\n", "--out", "out.csv");
    const [header, first, second] = read("out.csv").split("\r\n");
    assert.match(header, /^\ufeffId;Change;Comments;Comments label;Comments score;/);
    assert.match(first, /^1;-4,5;"'=1\+1 was awful";negative;-0,\d+;no;awful \(-\);walk;/);
    assert.match(second, /^2;-;"'@home it was lovely";positive;/);
  });

  it("give the same answers when they are reviewed, as CSV or as a workbook", () => {
    const qualtrics = fixture("surveys/qualtrics.csv");
    const cwd = folderWith();
    // A workbook has one kind of line break.
    const answersIn = (file: string) =>
      tonewalk(["survey", file, "--quick", "--json"], { cwd }).stdout.replaceAll("\\r", "");
    const original = answersIn(qualtrics);
    assert.equal(jsonLines(original).length, 10);
    for (const name of ["out.csv", "out.xlsx"]) {
      assert.equal(tonewalk(["survey", qualtrics, "--quick", "--out", name], { cwd }).status, 0);
      assert.equal(answersIn(name), original);
    }
    assert.match(tonewalk(["survey", "out.xlsx", "--quick"], { cwd }).stdout, /"Responses", and not .*"Labels"/);
  });

  it("replace no file but their own unedited selves, without --force", () => {
    const other = { "survey.csv": SURVEY, "other.csv": "Id,Comments\n1,Fine\n", "words.tsv": "meh\tnegative\n" };
    const { read, again, cwd, ...first } = survey(other, "--out", "other.csv");
    checkRefused(first, /other\.csv: is there already.* --force/);
    checkRefused(again("--out", "new.csv", "--report", "words.tsv"), /words\.tsv: is there already/);
    assert.deepEqual(Object.fromEntries(readdirSync(cwd).map((name) => [name, read(name)])), other);

    const outputs = ["--out", "out.csv", "--report", "r.html"];
    assert.equal(again(...outputs).status, 0);
    appendFileSync(join(cwd, "survey.csv"), "Sales,A wonderful day out.\n");
    assert.equal(again(...outputs).status, 0);
    assert.match(read("out.csv"), /wonderful day/);
    appendFileSync(join(cwd, "out.csv"), "A note of my own\n");
    checkRefused(again(...outputs), /out\.csv: is there already/);
    assert.equal(again(...outputs, "--force").status, 0);
    assert.doesNotMatch(read("out.csv"), /my own/);
  });

  it("never replace the survey, under any name, even with --force", () => {
    const { cwd, again, read } = survey(SURVEY);
    const names = ["./survey.csv", "hard.csv"];
    linkSync(join(cwd, "survey.csv"), join(cwd, "hard.csv"));
    // Windows lets only an administrator make a symbolic link, but takes a name in any case.
    if (process.platform !== "win32") symlinkSync("survey.csv", join(cwd, "SURVEY-LINK.csv"));
    names.push(process.platform === "win32" ? "SURVEY.CSV" : "SURVEY-LINK.csv");
    for (const name of names) checkRefused(again("--force", "--out", name), /is the survey itself/);
    const stdio = [openSync(join(cwd, "survey.csv"), "r"), "pipe", "pipe"] as const;
    const args = [CLI, "survey", "--force", "--report", "survey.csv"];
    checkRefused(
      spawnSync(process.execPath, args, { cwd, encoding: "utf8", stdio: [...stdio] }),
      /is the survey itself/,
    );
    assert.equal(read("survey.csv"), SURVEY);
  });

  it("leave an earlier export whole when a late row cannot be read", () => {
    const result = survey({ "survey.csv": `${LARGE}2,"Open\n`, "out.csv": "earlier" }, "--out", "out.csv", "--force");
    checkRefused(result, /survey\.csv:50002: a quote/);
    assert.deepEqual([result.read("out.csv"), readdirSync(result.cwd).length], ["earlier", 2]);
  });

  it("leave an earlier export whole when there is no room to write", () => {
    const result = surveyUnder(FULL_DISK, "--out", "out.csv", "--force");
    checkRefused(result, /out\.csv: cannot be written \(no space left/);
    assert.deepEqual([result.out, result.files.length], ["earlier", 2]);
  });

  it("need no room for the cache, and leave no part of one", () => {
    const [cwd, cache] = [
      folderWith({ "survey.csv": SURVEY, "full.cjs": `const fs = require("node:fs");\n${FULL_DISK}` }),
      folderWith(),
    ];
    const run = (env: Record<string, string>) => tonewalk(["survey", "survey.csv", "--json"], { cwd, env });
    const usual = run({});
    assert.equal(jsonLines(usual.stdout).length, 3);
    assert.deepEqual(run({ TONEWALK_CACHE: cache, NODE_OPTIONS: "--require ./full.cjs" }), usual);
    assert.deepEqual(readdirSync(cache), []);
  });

  it("wait out a virus scanner that holds the file, but not a program that keeps it open", () => {
    const failing = (times: number) => `let left = ${times};
      const { rename } = fs;
      const [errno] = [...require("node:util").getSystemErrorMap()].find(([, [code]]) => code === "EPERM");
      fs.rename = (from, to, done) =>
        left-- > 0 ? done(Object.assign(new Error(), { code: "EPERM", errno })) : rename(from, to, done);`;
    const scanned = surveyUnder(failing(3), "--out", "out.csv", "--force");
    assert.deepEqual([scanned.status, scanned.files.length], [0, 2]);
    assert.match(scanned.out, /Comments label/);
    const open = surveyUnder(failing(Infinity), "--out", "out.csv", "--force");
    checkRefused(open, /out\.csv: cannot be written .* if another program has it open, close it/);
    assert.deepEqual([open.out, open.files.length], ["earlier", 2]);
  });

  it("leave nothing behind when the command is interrupted", async function () {
    // Windows ends a child outright, with no signal for it to catch.
    if (process.platform === "win32") this.skip();
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      const cwd = folderWith({ "survey.csv": LARGE });
      const child = spawn(process.execPath, [CLI, ...COMMAND, "--out", "out.csv"], { cwd, env: cleanEnvironment() });
      const watcher = watch(cwd, () => (watcher.close(), child.kill(signal)));
      assert.deepEqual(await once(child, "close"), [null, signal]);
      assert.deepEqual(readdirSync(cwd), ["survey.csv"]);
    }
  });

  it("have a bad place or name refused before any work", () => {
    checkRefused(survey(SURVEY, "--report", "survey.csv/r.html"), /r\.html: cannot be written/);
    checkRefused(survey(SURVEY, "--out", "out.ods"), /name the export \.csv or \.xlsx/);
    checkRefused(survey(SURVEY, "--out", "."), /is a folder/);
  });
});
