import type { Theme } from "../judged";
import type { CodebookFile } from "../storage";
import type { Store, ThemeHistory } from "../store";
import { isSameName, parseCodebook, themesAmong } from "./codebook";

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

/** A codebook's themes, and any others that a column of the file gives. Undefined where there is neither. */
export function frameOf(
  codebook: CodebookFile | undefined,
  coded: Iterable<readonly string[]>,
  store: Pick<Store, "themes" | "deletedThemes">,
): Frame | undefined {
  const listed = codebook ? themesAmong(parseCodebook(codebook)) : [];
  const others = [...new Set([...coded].flat())]
    .filter((name) => !listed.some((theme) => isSameName(theme.name, name)))
    .sort();
  if (!codebook && others.length === 0) return undefined;
  const themes = [...listed, ...others.map((name) => ({ name, description: "" }))].map((theme) =>
    historyOf(theme, store),
  );
  const isBack = ({ name }: Theme) =>
    themes.some(({ matchedAs }) => matchedAs.some((line) => isSameName(line.name, name)));
  return { themes, deleted: codebook ? store.deletedThemes.filter((theme) => !isBack(theme)) : [] };
}

/** Each with the place of its theme, deleted ones counting after the others. Their order survives any edit. */
export function linesOf({ themes, deleted }: Frame): (Theme & { readonly owner: number })[] {
  return [...themes.map(({ matchedAs }) => matchedAs), ...deleted.map((theme) => [theme])]
    .flatMap((lines, owner) => lines.map((line) => ({ ...line, owner })))
    .sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
}
