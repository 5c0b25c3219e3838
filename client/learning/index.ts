import type { ClientContext } from "../context";

export function registerLearning(context: ClientContext): void {
  void context;
}
