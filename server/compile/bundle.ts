import { readdirSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { BUNDLE, BYTECODE, programPath } from "../host/program";
import { SCRIPTLESS } from "./scriptless";

const NODE_PROGRAMS = {
  cli: "server/host/launch.ts",
  server: "server/host/launch.ts",
  [basename(BUNDLE, ".js")]: "server/main.ts",
  "quick-lines": "server/cli/texts/quick-worker.ts",
  solver: "server/host/solver-worker.ts",
  encoder: "server/host/encoder/main.ts",
  extension: "client/extension.ts",
};
const WEBVIEW_PROGRAMS = { "glance-view": "client/glance/view/main.tsx", "survey-view": "client/survey/view/main.tsx" };

const common: BuildOptions = { bundle: true, minify: true, outdir: "dist", logLevel: "warning", metafile: true };
const forNode: BuildOptions = { ...common, platform: "node", format: "cjs", target: "node20", external: ["vscode"] };

/** Gives each library a file of its own, so that a program parses only the libraries that it comes to use. */
function separateLibraries(libraries: Record<string, string>): Plugin {
  return {
    name: "separate-libraries",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
        if (kind === "entry-point" || isBuiltin(path) || path === "vscode") return undefined;
        const file = `libraries/${path.replace(/\W+/g, "-").replace(/^-/, "")}`;
        libraries[file] = path;
        return { path: `./${file}.js`, external: true };
      });
    },
  };
}

/** Writes the programs to dist/, and returns every file that went into them. */
export async function bundle(): Promise<string[]> {
  // V8 would take old bytecode for that of any new source of the same length.
  rmSync(programPath(BYTECODE), { recursive: true, force: true });
  const libraries: Record<string, string> = {};
  const results = [
    await build({
      ...forNode,
      entryPoints: NODE_PROGRAMS,
      plugins: [separateLibraries(libraries)],
      // `import()` becomes `require`, which spares starting Node's loader for ES modules.
      supported: { "dynamic-import": false },
    }),
    // ONNX Runtime's loader names its binary by a path from the library's own file, which holds in dist/ too.
    await build({
      ...forNode,
      entryPoints: libraries,
      nodePaths: [SCRIPTLESS],
      external: ["vscode", "*.node"],
      define: { "import.meta.url": "__filename" },
    }),
    await build({
      ...common,
      entryPoints: WEBVIEW_PROGRAMS,
      loader: { ".css": "text" },
      format: "iife",
      target: "es2022",
    }),
  ];
  const stale = readdirSync("dist/libraries").filter(
    (name) => !(`libraries/${name.slice(0, -".js".length)}` in libraries),
  );
  for (const name of stale) rmSync(`dist/libraries/${name}`);
  return results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {}));
}
