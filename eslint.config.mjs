import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** The core, from the bottom up. It does no I/O, and each layer may import only those before it. */
const core = ["common", "walk", "languages", "lexicon", "text", "sentence", "formats", "rewording", "corpus", "survey"];

/** Each layer of the server, with the layers that it may import. */
const layers = {
  ...Object.fromEntries(core.map((layer, place) => [layer, core.slice(0, place)])),
  protocol: core,
  host: core,
  project: [...core, "host"],
  compile: [...core, "host"],
  training: [...core, "host", "compile"],
  lsp: [...core, "host", "project", "protocol"],
  cli: [...core, "host", "project", "lsp"],
};

const NO_IO = "The core does no I/O: pass it in.";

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
    ...(core.includes(layer) ? [{ regex: "^node:", message: NO_IO }] : []),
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
    files: ["client/**/*.{ts,tsx}", "server/**/*.{ts,tsx}"],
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
  {
    files: core.map((layer) => `server/${layer}/**`),
    rules: {
      "no-restricted-globals": ["error", "fetch", "process", "__dirname"],
      "no-restricted-syntax": ["error", { selector: "ImportExpression > Literal[value=/^node:/]", message: NO_IO }],
    },
  },
  forbid("client/**", [
    { regex: "/server/(?!protocol(/|$))", message: "The client takes only the protocol module from the server." },
    { regex: "^vscode-languageserver", message: "Only server/lsp/ speaks for the server." },
  ]),
);
