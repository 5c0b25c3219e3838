import { InputError } from "../../common/input-error";
import type { Theme } from "../judged";
import type { SurveyProject } from "../storage";
import type { SurveyEdit } from "../reviewing";
import type { Coding, Store } from "../store";
import {
  type CodebookLine,
  formatCodebook,
  isSameName,
  parseCodebook,
  themesAmong,
  tidyTheme,
  withExamples,
} from "../themes/codebook";
import { historyOf } from "../themes/frame";

export type ThemeEdit =
  | Extract<SurveyEdit, { kind: "addTheme" | "renameTheme" | "mergeThemes" | "deleteTheme" | "useCodebook" }>
  | {
      readonly kind: "splitTheme";
      readonly theme: string;
      readonly halves: readonly Theme[];
      readonly halfOf: (coding: Coding) => Theme;
    }
  /** Makes the themes that were found the codebook, if there is none. */
  | { readonly kind: "keepThemes" };

export type Undo = () => Promise<void>;

type ThemeMemory = Pick<Store, "themes" | "deletedThemes" | "codings">;

/** New lines for the codebook, and what must change beside them in the store. */
type Outcome = [lines: readonly CodebookLine[] | undefined, change?: (store: Store) => Partial<ThemeMemory>];

/** `found` are the themes that become the codebook if there is none. Returns the way to undo the edit. */
export async function editThemes(project: SurveyProject, edit: ThemeEdit, found: readonly Theme[]): Promise<Undo> {
  // A damaged store must stop the edit before the codebook changes.
  project.readStore();
  let textBefore: string | undefined;
  let textAfter: string | undefined;
  let change: Outcome[1];
  await project.changeCodebook((text) => {
    textBefore = text;
    if (edit.kind === "keepThemes" && text !== undefined) return (textAfter = text);
    const read = () => (text === undefined ? found : parseCodebook({ name: "codebook.tsv", text }));
    const [lines, next] = edit.kind === "useCodebook" ? replaced(edit) : outcomeOf(edit, read());
    change = next;
    // Reading it back holds it to the codebook's limits.
    textAfter = lines && formatCodebook(parseCodebook({ name: "codebook.tsv", text: formatCodebook(lines) }));
    return textAfter;
  });
  let before: Partial<Store> = {};
  if (change) {
    await project.changeStore((store) => {
      const changed = change?.(store) ?? {};
      before = Object.fromEntries(Object.keys(changed).map((field) => [field, store[field as keyof Store]]));
      return { ...store, ...changed };
    });
  }
  return async () => {
    await project.changeCodebook((text) => {
      if (text === textAfter) return textBefore;
      throw new InputError("The codebook has been edited elsewhere since then, and undoing this would lose that.");
    });
    if (change) await project.changeStore((store) => ({ ...store, ...before }));
  };
}

function replaced({ file }: Extract<ThemeEdit, { kind: "useCodebook" }>): Outcome {
  const lines = file && parseCodebook(file);
  if (file && lines && themesAmong(lines).length === 0) throw new InputError("has no themes", { file: file.name });
  return [lines, () => ({ themes: [], deletedThemes: [] })];
}

function outcomeOf(edit: Exclude<ThemeEdit, { kind: "useCodebook" }>, lines: readonly CodebookLine[]): Outcome {
  const themes = themesAmong(lines);
  const named = (name: string) => {
    const theme = themes.find((one) => isSameName(one.name, name));
    if (!theme) throw new InputError(`There is no theme "${name}".`);
    return theme;
  };
  const unused = (theme: Theme, old?: Theme) => {
    const taken = themes.find((one) => one !== old && isSameName(one.name, theme.name));
    if (taken) throw new InputError(`There is already a theme "${taken.name}". Choose another name, or merge the two.`);
    return theme;
  };
  const swap = (old: Theme, ...others: Theme[]) => lines.flatMap((line) => (line === old ? others : [line]));
  const without = ({ themes }: Store, ...gone: Theme[]) =>
    themes.filter(({ name }) => !gone.some((one) => one.name === name));
  const recoded = ({ codings }: Store, old: Theme, to: (coding: Coding) => readonly Theme[]) =>
    codings.flatMap((coding) =>
      isSameName(coding.theme, old.name) ? to(coding).map(({ name }) => ({ ...coding, theme: name })) : [coding],
    );

  switch (edit.kind) {
    case "keepThemes":
      return [lines];
    case "addTheme": {
      const theme = unused(tidyTheme(edit));
      return [
        [...lines, theme],
        (store) => ({ deletedThemes: store.deletedThemes.filter(({ name }) => !isSameName(name, theme.name)) }),
      ];
    }
    case "renameTheme": {
      const old = named(edit.theme);
      const theme = unused(tidyTheme({ ...old, name: edit.name }), old);
      return [
        swap(old, theme),
        (store) => ({
          themes: [...without(store, old, theme), { ...historyOf(old, store), ...theme }],
          codings: recoded(store, old, () => [theme]),
        }),
      ];
    }
    case "mergeThemes": {
      const [old, into] = [named(edit.theme), named(edit.into)];
      if (old === into) throw new InputError("A theme cannot be merged with itself.");
      const theme = tidyTheme(withExamples(withExamples(into, old.name), old.description));
      return [
        swap(old).map((line) => (line === into ? theme : line)),
        (store) => ({
          themes: [
            ...without(store, old, into),
            { ...theme, matchedAs: [into, old].flatMap((one) => historyOf(one, store).matchedAs) },
          ],
          // An answer that was taken out of one of the two may still belong to the other.
          codings: recoded(store, old, ({ isIn }) => (isIn ? [theme] : [])),
        }),
      ];
    }
    case "splitTheme": {
      const old = named(edit.theme);
      const halves = edit.halves.map((half) => unused(half, old));
      return [
        swap(old, ...halves),
        (store) => ({
          themes: without(store, old),
          codings: recoded(store, old, (coding) => (coding.isIn ? [edit.halfOf(coding)] : halves)),
        }),
      ];
    }
    case "deleteTheme": {
      const old = named(edit.theme);
      return [
        swap(old),
        (store) => ({
          themes: without(store, old),
          deletedThemes: [...store.deletedThemes, ...historyOf(old, store).matchedAs],
          codings: recoded(store, old, () => []),
        }),
      ];
    }
  }
}
