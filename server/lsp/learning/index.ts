import type { ServerContext } from "../context";

export function registerLearning(context: ServerContext): void {
  void context;
}
