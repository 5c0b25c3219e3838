import { pathToFileURL } from "node:url";
import { isNonGlibcLinuxSync } from "detect-libc";
import type * as Onnx from "onnxruntime-common";
import { programPath } from "../program";

export type Runtime = Pick<typeof Onnx, "InferenceSession" | "Tensor">;

/** None where the package has no build for this platform, or the system is too old for it or lacks a C++ library. */
async function nativeRuntime(): Promise<Runtime | undefined> {
  // With a compatibility layer, musl may load a build for glibc and crash only later.
  if (process.env.TONEWALK_RUNTIME === "wasm" || isNonGlibcLinuxSync()) return undefined;
  return import("onnxruntime-node").catch(() => undefined);
}

async function webAssemblyRuntime(): Promise<Runtime> {
  const web = await import("onnxruntime-web");
  web.env.wasm.numThreads = 1;
  web.env.wasm.wasmPaths = `${pathToFileURL(programPath("bin", "wasm")).href}/`;
  return web;
}

/** ONNX Runtime's native build where that loads, and WebAssembly elsewhere. `TONEWALK_RUNTIME=wasm` chooses the second. */
export async function loadRuntime(): Promise<Runtime> {
  return (await nativeRuntime()) ?? webAssemblyRuntime();
}
