import type { LearnOptions } from "./learn";

export function learnFromPaths(paths: readonly string[], options: LearnOptions): Promise<void> {
  return Promise.reject(new Error(`Learning from ${paths.join(", ")} into ${options.out} is not built yet.`));
}
