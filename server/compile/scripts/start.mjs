// Opens the sample draft in VS Code with the extension or, without VS Code, shows its marks in the terminal.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build, manifest, node, root, typescript } from "./steps.mjs";

const EDITORS = [
  "code",
  "code-insiders",
  "codium",
  "/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code",
];
const SAMPLE = "resources/samples/draft.md";

/** On Windows `code` is a batch file, which only a shell can start. */
function succeeds(command, ...args) {
  const shell = process.platform === "win32";
  const quoted = shell ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(command, quoted, { shell, stdio: "ignore" }).status === 0;
}

function openInEditor() {
  const hasScreen = process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  // The `code` of a remote terminal cannot load an extension from a folder.
  const isRemote = process.env.VSCODE_IPC_HOOK_CLI || process.env.WSL_DISTRO_NAME;
  const editor = hasScreen && !isRemote && EDITORS.find((command) => succeeds(command, "--version"));
  if (!editor) return false;
  const folder = join(root, ".cache", "samples");
  const draft = join(folder, basename(SAMPLE));
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(root, SAMPLE), draft);
  return succeeds(editor, "--new-window", `--extensionDevelopmentPath=${root}`, folder, draft);
}

console.log("Building Tonewalk. The first time takes a few minutes.");
build();
if (openInEditor()) {
  console.log("The sample draft is open in VS Code. To install Tonewalk for good, run: npm run package");
} else {
  const vsix = `${manifest.name}-${manifest.version}.vsix`;
  typescript("server/compile/vsix/main.ts", vsix);
  console.log("\nVS Code could not be opened from here, so these are the sample draft's marks:\n");
  node("dist/cli.js", "text", SAMPLE);
  console.log(`\nTo use Tonewalk in VS Code, run: code --install-extension ${vsix}`);
  console.log('or choose "Install from VSIX..." in the Extensions view.');
}
