import type { SurveyProject } from "../storage";
import type { Store } from "../store";
import type { Undo } from "./theme-edits";

type ListName = "corrections" | "codings" | "questions" | "columns";

/**
 * Puts `entries` in the place of those of a list that `isReplaced` picks, and notes the export that they were made in.
 * Undoing it touches only the same entries, so it loses nothing that another window has done since.
 */
export async function replaceEntries<Name extends ListName>(
  project: SurveyProject,
  list: Name,
  isReplaced: (entry: Store[Name][number]) => boolean,
  entries: readonly Store[Name][number][],
  exportName?: string,
): Promise<Undo> {
  let replaced: readonly Store[Name][number][] = [];
  const put = (added: typeof replaced) =>
    project.changeStore((store) => {
      const old: typeof replaced = store[list];
      replaced = old.filter(isReplaced);
      const exports = exportName === undefined ? store.exports : [...new Set([...store.exports, exportName])];
      return { ...store, exports, [list]: [...old.filter((entry) => !isReplaced(entry)), ...added] };
    });
  await put(entries);
  const before = replaced;
  return () => put(before);
}
