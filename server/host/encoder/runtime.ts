import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type * as Onnx from "onnxruntime-common";
import { programPath } from "../program";

export type Runtime = Pick<typeof Onnx, "InferenceSession" | "Tensor">;

/**
 * ONNX Runtime's native build where the package has one for this platform, and WebAssembly elsewhere.
 * `TONEWALK_RUNTIME=wasm` chooses the second.
 */
export async function loadRuntime(): Promise<Runtime> {
  const hasNative = existsSync(programPath("bin", "napi-v6", process.platform, process.arch));
  if (hasNative && process.env.TONEWALK_RUNTIME !== "wasm") return import("onnxruntime-node");
  const web = await import("onnxruntime-web");
  web.env.wasm.numThreads = 1;
  web.env.wasm.wasmPaths = `${pathToFileURL(programPath("bin", "wasm")).href}/`;
  return web;
}
