import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Each layer of the server, with the layers that it may import. `files` is plumbing, open to all but the walk. */
const layers = {
  walk: [],
  files: [],
  lexicon: ["walk", "files"],
  text: ["lexicon", "walk", "files"],
  formats: ["text", "lexicon", "walk", "files"],
  survey: ["formats", "text", "lexicon", "walk", "files"],
  corpus: ["formats", "text", "lexicon", "walk", "files"],
  compile: ["text", "lexicon", "walk", "files"],
  protocol: ["survey", "corpus", "formats", "text", "lexicon", "walk"],
  lsp: ["protocol", "survey", "corpus", "formats", "text", "lexicon", "walk", "files"],
  cli: ["lsp", "survey", "corpus", "formats", "text", "lexicon", "walk", "files"],
};

function forbid(files, patterns) {
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const layerRules = Object.entries(layers).map(([layer, allowed]) => {
  const forbidden = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  return forbid(`server/${layer}/**`, [
    {
      regex: `^(\\.\\./)+(${forbidden.join("|")}|client)(/|$)`,
      message: "Imports point one way: see docs/architecture.md.",
    },
    { regex: "^vscode(-languageclient.*)?$", message: "Only client/ talks to VS Code." },
    ...(layer === "lsp" ? [] : [{ regex: "^vscode-languageserver", message: "Only server/lsp/ speaks LSP." }]),
  ]);
});

export default defineConfig(
  { ignores: ["dist", ".vscode-test", ".cache"] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { "@typescript-eslint/prefer-literal-enum-member": ["error", { allowBitwiseExpressions: true }] } },
  {
    files: ["client/**/*.ts", "server/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } } },
  {
    files: ["**/*.cjs"],
    languageOptions: { sourceType: "commonjs", globals: { process: "readonly" } },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  layerRules,
  forbid("client/**", [
    { regex: "/server/(?!protocol(/|$))", message: "The client takes only the protocol module from the server." },
    { regex: "^vscode-languageserver", message: "Only server/lsp/ speaks for the server." },
  ]),
);
