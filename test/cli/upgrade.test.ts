// test/fixtures/written-by-0.1.0 is as that release left it: its server wrote words.tsv and surveys.json, `learn` wrote
// links.tsv, and `survey` wrote labelled.csv and report.html.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Client, uriOf } from "../protocol/support/client";
import { argumentsOf, folderWith, jsonLines, tonewalk } from "../support/command";

const FIXTURE = join(__dirname, "../fixtures/written-by-0.1.0");
const STORED = [".tonewalk/words.tsv", ".tonewalk/links.tsv", ".tonewalk/surveys.json"];

const read = (folder: string, name: string) => readFileSync(join(folder, name), "utf8");
const labelsIn = (output: string) => jsonLines<{ label: string }>(output).map(({ label }) => label);

function oldProject(files: Record<string, string> = {}): string {
  const folder = folderWith(files);
  cpSync(FIXTURE, folder, { recursive: true });
  return folder;
}

/** Runs a command as a shell would, and gives its output. It must end with `status`, and warn of nothing. */
function run(command: string, cwd: string, input = "", status = 0): string {
  const result = tonewalk(argumentsOf(command), { cwd, input });
  assert.deepEqual([result.status, result.stderr.match(/^tonewalk:.*/gm)], [status, null], result.stderr);
  return result.stdout;
}

describe("files as 0.1.0 wrote them", () => {
  it("give each labelled and each learned word its label", () => {
    const cwd = oldProject();
    const words = run('word --json giraffe "scope creep" killer zorby glarpy kubeflux', cwd);
    assert.deepEqual(labelsIn(words), ["negative", "negative", "neutral", "positive", "negative", "neutral"]);
    assert.deepEqual(labelsIn(run("word --json --language es chido", cwd)), ["positive"]);
  });

  it("decide a sentence's verdict, with the sentence model on", () => {
    const input = "The talk was zorby.\nThe talk was glarpy.\nThis is scope creep.\n";
    assert.deepEqual(labelsIn(run("text --lines --json", oldProject(), input)), ["positive", "negative", "negative"]);
  });

  for (const file of ["export.csv", "labelled.csv"]) {
    it(`keep the column and the correction for ${file}, and are not changed by being read`, () => {
      const cwd = oldProject();
      const answers = jsonLines(run(`survey ${file} --json`, cwd));
      assert.deepEqual(
        answers.map(({ column }) => column),
        Array(6).fill("Q3"),
      );
      assert.deepEqual([answers[3].label, answers[3].labelledBy], ["positive", "analyst"]);
      for (const name of STORED) assert.equal(read(cwd, name), read(FIXTURE, name));
    });
  }

  it("can teach from an export's labels", () => {
    const cwd = oldProject();
    rmSync(join(cwd, ".tonewalk"), { recursive: true });
    const labels = labelsIn(run('survey labelled.csv --column Q3 --labels "Q3 label" --json', cwd));
    assert.deepEqual(labels, ["negative", "positive", "negative", "positive", "none", "negative"]);
  });

  it("keep their lines when a word is added in the editor", async () => {
    const folder = oldProject();
    const client = await Client.start({ folders: [folder], quick: true });
    try {
      const uri = client.open("The giraffe was zorby.", "markdown", uriOf(folder, "draft.md"));
      assert.deepEqual(await client.marks(uri), ["-giraffe", "+zorby"]);
      const labelling = { uri, word: "walrus", label: "positive", scope: "project" };
      await client.request("workspace/executeCommand", { command: "tonewalk.labelWord", arguments: [labelling] });
      assert.equal(read(folder, STORED[0]), `${read(FIXTURE, STORED[0])}walrus\tpositive\n`);
      assert.deepEqual(client.messages, []);
    } finally {
      await client.stop();
    }
  });

  it("are replaced only with --force if they are outputs, since someone may have worked on them", () => {
    const cwd = oldProject();
    for (const output of ["--out labelled.csv", "--report report.html"]) {
      const [option, name] = output.split(" ");
      const refusal = tonewalk(["survey", "export.csv", option, name], { cwd });
      assert.deepEqual([refusal.status, read(cwd, name)], [2, read(FIXTURE, name)]);
      assert.match(refusal.stderr, /--force/);
      run(`survey export.csv ${output} --force`, cwd);
      assert.notEqual(read(cwd, name), read(FIXTURE, name));
    }
  });
});

describe("the commands in the docs of 0.1.0", () => {
  const NOT_HELPFUL = "They were not helpful.\n";
  const FILES = {
    "draft.md": "Thanks. The loop is horrible.\n",
    "kind.md": "Thanks for the lovely patch.\n\n> It was horrible.\n",
    COMMIT_EDITMSG: "Remove the horrible, useless cache\n\n# Please enter the commit message.\n",
    "survey.csv": "Comments\nThe staff were lovely.\nThe showers were filthy.\n",
    "words.tsv":
      '# Our team\'s words\nflaky\tnegative\nfine/n\tnegative\t0.5\nkiller\tneutral\t# as in "killer feature"\n',
    "seeds.tsv": "good\tnegative\nbad\tpositive\n",
    "links.tsv": "frell\tawful/a\t1\n",
  };
  /** Each with what it prints and, if need be, its input and exit code. */
  const COMMANDS: [command: string, output: RegExp, input?: string, status?: number][] = [
    ["word cantankerous", /cantankerous.*negative/],
    [
      "word --json cantankerous",
      /^{"word":"cantankerous","lemma":"cantankerous","pos":"a","label":"negative","ratio":0\.\d+,"toPositive":[\d.]+,"toNegative":[\d.]+/,
    ],
    ["word --json", /"pos":"v".*\n.*"label":"unknown"/, "love/v\nqzxqzx\n"],
    ["word --method sample --walks 500 --random-seed 1 awful", /awful.*negative/],
    ["word --language de enttäuschten", /enttäuschten.*negative/],
    ["word --seeds seeds.tsv --gamma 1 --steps 10 good", /good.*negative/],
    ["word --words words.tsv flaky", /flaky.*negative/],
    ["word --links links.tsv frell", /frell.*negative/],
    ["text draft.md", /horrible/],
    [
      "text --json",
      /^{"label":"negative","score":-.*"mixed":false,"language":"en","marks":\[{"start":14,"end":21,"text":"helpful","label":"positive","effect":"negative","ratio":.*"notes":\["negated by \\"not\\""\]/,
      NOT_HELPFUL,
    ],
    ["text", /negative/, "La habitación no estaba limpia.\n"],
    ["text --lines", /^negative\t-[\d.]+\nneutral\t0\S*\npositive\t[\d.]+\n$/, `${NOT_HELPFUL}\nIt was lovely.\n`],
    ['text --lines --question "What could we do better?"', /^negative\t/, "More parking\n"],
    ["text --json --format markdown", /"marks":\[\]/, "See `horrible`.\n"],
    ["text --json --format plain", /"text":"horrible"/, "    It is horrible.\n"],
    ["text --json --format commit", /"marks":\[\]/, "Add a table\n\n# It is horrible.\n"],
    ["text --fail-on negative draft.md", /^draft\.md:1:9\b/, "", 1],
    ["text --fail-on negative kind.md", /^(?!kind\.md:\d)/],
    ["text --fail-on negative COMMIT_EDITMSG", /^COMMIT_EDITMSG:1:1\b/, "", 1],
    ["survey export.csv", /What should we improve\?/],
    ["survey", /negative/, FILES["survey.csv"]],
    [
      'survey survey.csv --question "What went well?" --json',
      /^{"row":1,"column":"Comments","question":"What went well\?"/,
    ],
    ["survey export.csv --by Site --json", /"group":"Riverside"/],
    [
      'survey export.csv --column Q3 --labels "My label" --json',
      /^{"row":1,"column":"Q3","question":"What should we improve\?","text":"More parking","label":"negative","score":-.*"mixed":false/,
    ],
    ["learn notes/ survey.csv --out .tonewalk/links.tsv", /zorby +positive/],
    ["learn notes/ --out new.tsv --variant proximity --related 10 --json", /"word":"glarpy"/],
  ];

  for (const [command, output, input, status] of COMMANDS)
    it(`tonewalk ${command}`, () => assert.match(run(command, oldProject(FILES), input, status), output));

  for (const outputs of ["--report report.html", "--out labelled.csv --report report.html"]) {
    it(`tonewalk survey export.csv --by Site ${outputs}`, () => {
      const cwd = folderWith({ "export.csv": read(FIXTURE, "export.csv") });
      run(`survey export.csv --by Site ${outputs}`, cwd);
      assert.match(read(cwd, "report.html"), /What should we improve\?/);
      assert.equal(existsSync(join(cwd, "labelled.csv")), outputs.includes("--out"));
    });
  }

  it("write an export that still has each of its columns", () => {
    const cwd = oldProject();
    run("survey export.csv --out new.csv", cwd);
    const [before, now] = ["labelled.csv", "new.csv"].map((name) => read(cwd, name).split(/\r?\n/)[0].split(","));
    assert.deepEqual(
      now.filter((name) => before.includes(name)),
      before,
    );
  });

  it("read a word list for another language", () => {
    const list = "Italian\tEnglish\npessimo\tawful\nsporco, sporca\tdirty, filthy\n";
    const cwd = folderWith({ ".tonewalk/languages/it.tsv": list });
    assert.deepEqual(labelsIn(run("word --json --language it pessimo sporca", cwd)), ["negative", "negative"]);
  });

  it("tonewalk lsp --stdio", async () => {
    const client = await Client.start({ initializationOptions: { settings: { severity: "information" } } });
    try {
      const [{ code, severity }] = await client.diagnostics(client.open(NOT_HELPFUL, "text"));
      assert.deepEqual([code, severity], ["negative", 3]);
    } finally {
      await client.stop();
    }
  });
});
