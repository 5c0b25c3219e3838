/* eslint-disable @typescript-eslint/no-require-imports -- a parser is loaded when its format is first read */
import type { Syntax } from "./outline";

interface FormatEntry {
  /** Of its files' names, in lower case. */
  readonly endings: readonly string[];
  /** What editors call it. */
  readonly languageIds: readonly string[];
  readonly load: () => unknown;
}

/** A file that serves several formats is told which one is wanted. */
interface SyntaxFile {
  readonly syntax: Syntax | ((format: string) => Syntax);
}

function entry(endings: string, languageIds: string, load: () => unknown): FormatEntry {
  return { endings: endings.toLowerCase().split(" "), languageIds: languageIds.split(" "), load };
}

/** One line a format. `--format`, the choice by a file's name and the editors' languages all follow from it. */
// prettier-ignore
const DOCUMENTS = {
  plain: entry(".txt", "plaintext", () => require("./syntaxes/plain")),
  markdown: entry(".md .markdown .mdown .mkd .rmd .qmd PULLREQ_EDITMSG", "markdown quarto rmd", () => require("./syntaxes/markdown")),
  commit: entry("COMMIT_EDITMSG MERGE_MSG SQUASH_MSG TAG_EDITMSG", "git-commit gitcommit scminput", () => require("./syntaxes/commit")),
  mdx: entry(".mdx", "mdx", () => require("./syntaxes/mdx")),
  latex: entry(".tex .ltx .latex", "latex tex plaintex", () => require("./syntaxes/latex")),
  rst: entry(".rst .rest", "restructuredtext rst", () => require("./syntaxes/rst")),
  asciidoc: entry(".adoc .asciidoc", "asciidoc", () => require("./syntaxes/asciidoc")),
  html: entry(".html .htm .xhtml", "html", () => require("./syntaxes/html")),
};

const code = (endings: string, languageIds: string) => entry(endings, languageIds, () => require("./syntaxes/comments"));

/** Source code, of which only the comments are read. Each name is one of highlight.js's. */
const CODE = {
  bash: code(".sh .bash .zsh", "shellscript sh"),
  c: code(".c .h", "c"),
  cpp: code(".cpp .cc .cxx .hpp .hh", "cpp"),
  csharp: code(".cs", "csharp"),
  css: code(".css", "css"),
  go: code(".go", "go"),
  java: code(".java", "java"),
  javascript: code(".js .mjs .cjs .jsx", "javascript javascriptreact"),
  kotlin: code(".kt .kts", "kotlin"),
  lua: code(".lua", "lua"),
  perl: code(".pl .pm", "perl"),
  php: code(".php", "php"),
  python: code(".py .pyi", "python"),
  r: code(".r", "r"),
  ruby: code(".rb", "ruby"),
  rust: code(".rs", "rust"),
  scss: code(".scss .less", "scss less"),
  sql: code(".sql", "sql"),
  swift: code(".swift", "swift"),
  toml: code(".toml", "toml"),
  typescript: code(".ts .mts .cts .tsx", "typescript typescriptreact"),
  yaml: code(".yml .yaml", "yaml"),
};

const ENTRIES = { ...DOCUMENTS, ...CODE };

export type Format = keyof typeof ENTRIES;
export const FORMATS = Object.keys(ENTRIES) as Format[];
export const DOCUMENT_LANGUAGE_IDS = Object.values(DOCUMENTS).flatMap(({ languageIds }) => languageIds);
export const CODE_LANGUAGE_IDS = Object.values(CODE).flatMap(({ languageIds }) => languageIds);

export function syntaxOf(format: Format): Syntax {
  const { syntax } = ENTRIES[format].load() as SyntaxFile;
  return typeof syntax === "function" ? syntax(format) : syntax;
}

export function isCode(format: Format): boolean {
  return format in CODE;
}

export function formatOfPath(path: string): Format {
  const name = path.toLowerCase();
  const isNamed = (format: Format) => ENTRIES[format].endings.some((ending) => name.endsWith(ending));
  return FORMATS.find(isNamed) ?? "plain";
}

/** An editor calls a file plain text when it lacks the extension for its language, so then the name decides. */
export function formatOfDocument(languageId: string, path = ""): Format {
  const format = FORMATS.find((one) => ENTRIES[one].languageIds.includes(languageId)) ?? "plain";
  return format === "plain" ? formatOfPath(path) : format;
}
