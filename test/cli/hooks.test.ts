import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cleanEnvironment, CLI, folderWith } from "../support/command";

const RUDE = "Only a complete idiot would write this garbage";
const CIVIL = "Fix the crash when the broken parser fails";
const PAGE = readFileSync(join(__dirname, "../../docs/hooks.md"), "utf8");

/** The first block of code under a heading of the page. */
function recipe(heading: string): string {
  return /```\w+\n([^]*?)```/.exec(PAGE.slice(PAGE.indexOf(`## ${heading}\n`)))?.[1] ?? assert.fail(heading);
}

/** A new repository, in which the built command is on the PATH. */
function repository(files: Record<string, string | Uint8Array> = {}) {
  const bin = folderWith({ tonewalk: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, gitconfig: "" });
  chmodSync(join(bin, "tonewalk"), 0o755);
  const cwd = folderWith(files);
  const env = {
    ...cleanEnvironment(),
    PATH: bin + delimiter + process.env.PATH,
    GIT_CONFIG_GLOBAL: join(bin, "gitconfig"),
    PRE_COMMIT_HOME: join(bin, "pre-commit-home"),
  };
  const run = (command: string, args: string[], more: Record<string, string> = {}) => {
    const { status, stdout, stderr } = spawnSync(command, args, { cwd, env: { ...env, ...more }, encoding: "utf8" });
    return { status, output: stdout + stderr };
  };
  const git = (...args: string[]) => run("git", args);
  git("init");
  git("config", "user.name", "Tests");
  git("config", "user.email", "tests@example.org");
  git("add", "-A");
  const write = (name: string, text: string) => (
    writeFileSync(join(cwd, name), text, { mode: 0o755 }),
    git("add", "-A")
  );
  return { run, git, write, commit: (message: string) => git("commit", "--allow-empty", "-m", message) };
}

describe("the documented hooks", function () {
  this.timeout(120_000);
  before(function () {
    if (process.platform === "win32") this.skip();
  });

  it("stop a rude commit message, and let bad news through", () => {
    const { write, commit } = repository();
    write(".git/hooks/commit-msg", recipe("Git"));
    assert.equal(commit(CIVIL).status, 0);
    for (const subject of [RUDE, `#12 ${RUDE}`, `Bug: ${RUDE}`]) {
      const { status, output } = commit(subject);
      assert.equal(status, 1, subject);
      assert.match(output, /COMMIT_EDITMSG:1:\d+: .*idiot/);
    }
  });

  for (const sign of ["#", ";"]) {
    it(`read only the message, with "${sign}" for comments and a diff in Latin-1`, () => {
      const { write, git } = repository({ [`${RUDE}.txt`]: Buffer.from(`Caf\xe9. ${RUDE}.\n`, "latin1") });
      write(".git/hooks/commit-msg", recipe("Git"));
      git("config", "core.commentChar", sign);
      git("config", "core.editor", "true");
      for (const verbose of [["-v"], ["--amend"]]) {
        const { status, output } = git("commit", ...verbose, "-e", "-m", CIVIL);
        assert.equal(status, 0, output);
        assert.doesNotMatch(output, /tonewalk:/);
      }
    });
  }

  it("let through what a worktree's own project has excused, and a fixup of it", () => {
    const { write, commit, git } = repository();
    write(".git/hooks/commit-msg", recipe("Git"));
    commit(CIVIL);
    const worktree = join(folderWith(), "other");
    git("worktree", "add", worktree);
    mkdirSync(join(worktree, ".tonewalk"));
    writeFileSync(join(worktree, ".tonewalk", "fine.txt"), RUDE);
    assert.equal(git("-C", worktree, "commit", "--allow-empty", "-m", RUDE).status, 0);
    assert.equal(commit(RUDE).status, 1);
    assert.equal(git("commit", "--allow-empty", "--fixup", "other").status, 0);
  });

  it("work through pre-commit, where that is installed", function () {
    if (!(process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, "pre-commit"))))
      this.skip();
    const { run, write, commit } = repository({ ".pre-commit-config.yaml": recipe("pre-commit"), "a.md": CIVIL });
    assert.equal(run("pre-commit", ["install"]).status, 0);
    assert.match(commit(RUDE).output, /Courteous commit message\.+Failed/);
    assert.equal(commit(CIVIL).status, 0);
    write("a.md", RUDE);
    assert.match(commit(CIVIL).output, /Courteous documents\.+Failed/);
  });

  it("check a pull request's description, commits and documents", function () {
    if (process.platform !== "linux") this.skip();
    const { run, git, write, commit } = repository({ "old.md": RUDE });
    commit(RUDE);
    const BASE = git("rev-parse", "HEAD").output.trim();
    const script = recipe("GitHub Actions").split("run: |\n")[1];
    const check = (BODY: string) => run("bash", ["-e", "-c", script], { BASE, TITLE: CIVIL, BODY });
    commit(CIVIL);
    assert.deepEqual(check(`> ${RUDE}\n\nDone.`), { status: 0, output: "" });
    git("clean", "-fd");
    write("new notes.md", RUDE);
    commit(RUDE);
    const { status, output } = check(RUDE);
    assert.notEqual(status, 0);
    for (const place of [/pull-request\.md:3:/, /COMMIT_EDITMSG:1:/, /new notes\.md:1:/]) assert.match(output, place);
  });
});
