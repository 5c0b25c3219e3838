import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import manifest from "../../package.json";
import { argumentsOf, folderWith, jsonLines, tonewalk } from "../support/command";

const ROOT = join(__dirname, "../..");
const DOCS = readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS];

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const allOf = (pattern: RegExp, text: string) => [...text.matchAll(pattern)].map(([, found]) => found);

function anchorsOf(page: string): string[] {
  const headings = allOf(/^#+ (.+)/gm, read(page).replace(/```[^]*?```/g, ""));
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** A folder with the files that the manual's examples name. */
function readersFolder(): string {
  const folder = folderWith({ "draft.md": "Thanks for the patch. You are an idiot.\n" });
  for (const name of ["export.csv", "notes"])
    cpSync(join(ROOT, "test/fixtures/written-by-0.1.0", name), join(folder, name), { recursive: true });
  return folder;
}

describe("the manual", () => {
  it("has links that all lead somewhere, and a link to each page in the README", () => {
    const links = PAGES.flatMap((page) =>
      allOf(/\]\((?!https?:)([^)]+)\)/g, read(page)).map((address) => ({ page, address })),
    );
    const dead = links.filter(({ page, address }) => {
      const [path, anchor] = address.split("#");
      const target = path === "" ? page : join(dirname(page), path);
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    assert.deepEqual(dead, []);
    for (const doc of DOCS)
      assert.ok(
        links.some(({ page, address }) => page === "README.md" && address === doc),
        doc,
      );
  });

  it("gives every setting, with its default", () => {
    const rows = [...read("docs/editor.md").matchAll(/^\| `(\w+)` +\| (?:`(.+?)`)? *\|/gm)];
    assert.deepEqual(
      rows.map(([, name, value = ""]) => [`tonewalk.${name}`, value]),
      Object.entries(manifest.contributes.configuration.properties).map(([name, one]) => [name, String(one.default)]),
    );
  });

  it("names only options that the command has", () => {
    const help = ["word", "text", "survey", "learn"].map((name) => tonewalk([name, "--help"]).stdout).join("");
    const pages = ["command-line", "survey-files", "formats", "languages", "findings", "method"];
    const named = pages.flatMap((page) => allOf(/`(--[a-z-]+)/g, read(`docs/${page}.md`)));
    assert.ok(named.length > 30);
    assert.deepEqual(
      named.filter((option) => !help.includes(`${option} `)),
      [],
    );
  });

  const EXAMPLE = /^(?:\$ )?(?:echo "(.*)" \| )?tonewalk (.+)\n({.*)?/gm;
  const examples = PAGES.flatMap((page) => [...read(page).matchAll(EXAMPLE)]);

  it("has an example of each command but lsp, which the Neovim test runs", () => {
    const commands = new Set(examples.map(([, , command]) => argumentsOf(command)[0]));
    assert.deepEqual([...commands].sort(), ["clear-cache", "learn", "survey", "text", "word"]);
  });

  for (const [, input, command, shown] of examples) {
    it(`runs as shown: tonewalk ${command}`, () => {
      const { status, stdout, stderr } = tonewalk(argumentsOf(command), { cwd: readersFolder(), input });
      assert.deepEqual([status, stderr.match(/^tonewalk:.*/gm)], [command.includes("--fail-on") ? 1 : 0, null]);
      assert.notEqual(stdout + stderr, "");
      if (!shown) return;
      const [[got], [expected]] = [jsonLines(stdout), jsonLines(shown)];
      assert.deepEqual([Object.keys(got), got.label], [Object.keys(expected), expected.label]);
    });
  }
});
