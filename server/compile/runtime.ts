import { join } from "node:path";
import { isNonGlibcLinuxSync } from "detect-libc";
import { copyFiles } from "./copy";
import { SCRIPTLESS } from "./scriptless";

/**
 * The library that each native binding links to, by VS Code's name for the platform. The rest of each folder is not
 * needed: Windows loads DirectML only for a session that asks for it, and the second dylib is a copy of the first.
 */
const NATIVE_LIBRARIES: Partial<Record<string, string>> = {
  "darwin-arm64": "libonnxruntime.1.dylib",
  "linux-arm64": "libonnxruntime.so.1",
  "linux-x64": "libonnxruntime.so.1",
  "win32-arm64": "onnxruntime.dll",
  "win32-x64": "onnxruntime.dll",
};
const WASM_FILES = ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];

function thisPlatform(): string {
  return `${isNonGlibcLinuxSync() ? "alpine" : process.platform}-${process.arch}`;
}

/**
 * Puts ONNX Runtime's binaries under `dist`/bin, where its bundled loaders look for them: the platform's native build,
 * if it has one, and always WebAssembly, for where that will not load.
 */
export async function copyRuntime(dist: string, platform = thisPlatform()): Promise<void> {
  await copyFiles(join(__dirname, "../../node_modules/onnxruntime-web/dist"), join(dist, "bin/wasm"), WASM_FILES);
  const library = NATIVE_LIBRARIES[platform];
  if (!library) return;
  const folder = join("bin/napi-v6", ...platform.split("-"));
  const from = join(SCRIPTLESS, "onnxruntime-node", folder);
  await copyFiles(from, join(dist, folder), [library, "onnxruntime_binding.node"]);
}
