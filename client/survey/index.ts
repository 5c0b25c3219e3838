import type { ClientContext } from "../context";

export function registerSurvey(context: ClientContext): void {
  void context;
}
