import type { Theme } from "../judged";
import type { Store, ThemeHistory } from "../store";

/** The themes in force, and the lines by which their answers are found. */
export interface Frame {
  readonly themes: readonly ThemeHistory[];
  readonly deleted: readonly Theme[];
}

/** A line that was edited by hand loses its history, and is matched as it now reads. */
export function historyOf({ name, description }: Theme, store: Pick<Store, "themes">): ThemeHistory {
  const kept = store.themes.find((theme) => theme.name === name && theme.description === description);
  return kept ?? { name, description, matchedAs: [{ name, description }] };
}
