import { InputError } from "../../common/input-error";
import type { Collection, DistinctAnswer } from "../answers/collection";
import type { AnswerReader } from "../answers/reader";
import { withColumns } from "../columns";
import type { Theme } from "../judged";
import type { SurveyProject } from "../storage";
import type { AnswerKey, SurveyEdit } from "../reviewing";
import { comparable, keyOf, type Store, type StoredAnswer, storedAnswerOf } from "../store";
import { isSameName } from "../themes/codebook";
import { remarksIn } from "../themes/remarks";
import type { Scheme } from "../themes/scheme";
import { splitTheme } from "../themes/split";
import { keysOfAnswer } from "./rulings";
import { replaceEntries } from "./store-edits";
import { editThemes, type Undo } from "./theme-edits";

/** The survey that an edit is made to. */
export interface EditedSurvey {
  readonly project: SurveyProject;
  readonly collections: readonly Collection[];
  readonly reader: AnswerReader;
  /** Undefined until the themes have been found. */
  readonly scheme?: Scheme;
}

export async function saveEdit(survey: EditedSurvey, edit: SurveyEdit): Promise<Undo> {
  const { project, scheme } = survey;
  const { table } = survey.collections[0];
  switch (edit.kind) {
    case "label": {
      const entries = edit.label ? [{ ...storedAnswerOf(edit.answer), label: edit.label }] : [];
      return replaceEntries(project, "corrections", naming(survey, edit.answer), entries, project.nameOf(table));
    }
    case "readQuestion": {
      const question = comparable(edit.question);
      const entries = edit.asks ? [{ question, asks: edit.asks }] : [];
      return replaceEntries(project, "questions", (entry) => entry.question === question, entries);
    }
    case "chooseColumns": {
      const { columns } = project.readStore();
      await project.changeStore((store) => withColumns(store, table, edit.columns));
      return () => project.changeStore((store) => ({ ...store, columns }));
    }
    case "useCodebook":
      return editThemes(project, edit, []);
  }
  if (!scheme) throw new InputError("The themes are still being found.");
  if (edit.kind === "code") return code(survey, scheme, edit);
  if (edit.kind === "splitTheme") return split(survey, scheme, themeNamed(scheme, edit.theme));
  return editThemes(project, edit, scheme.themes);
}

function themeNamed(scheme: Scheme, name: string): Theme {
  const theme = scheme.themeNamed(name);
  if (!theme) throw new InputError(`There is no theme "${name}".`);
  return theme;
}

/** Picks out the entries of the store that speak of an answer. */
function naming({ collections }: EditedSurvey, { question, text }: AnswerKey): (entry: StoredAnswer) => boolean {
  const answers = collections[0].columns.flatMap(({ distinct }) => distinct.get(question)?.get(text) ?? []);
  const keys = new Set([keyOf(storedAnswerOf({ question, text })), ...answers.flatMap(keysOfAnswer)]);
  return (entry) => keys.has(keyOf(entry));
}

async function code(survey: EditedSurvey, scheme: Scheme, edit: Extract<SurveyEdit, { kind: "code" }>): Promise<Undo> {
  const { project, collections } = survey;
  const { name } = themeNamed(scheme, edit.theme);
  const undoKeeping = project.readCodebook()
    ? undefined
    : await editThemes(project, { kind: "keepThemes" }, scheme.themes);
  const isOfAnswer = naming(survey, edit.answer);
  const isReplaced = (entry: Store["codings"][number]) => isOfAnswer(entry) && isSameName(entry.theme, name);
  const coding = { ...storedAnswerOf(edit.answer), theme: name, isIn: edit.isIn };
  const undo = await replaceEntries(project, "codings", isReplaced, [coding], project.nameOf(collections[0].table));
  return () => undo().then(undoKeeping);
}

function split({ project, collections, reader }: EditedSurvey, scheme: Scheme, theme: Theme): Promise<Undo> {
  const answers = collections.flatMap(({ distinct }) => distinct);
  const isOnIt = ({ reading }: DistinctAnswer, place: number) =>
    !!reading && scheme.matchesIn(reading).some((match) => match.theme === theme.name && match.clause === place);
  const halves = splitTheme(theme, remarksIn(answers, isOnIt), (name) => scheme.themeNamed(name) !== undefined, reader);
  // An answer that was put in by hand goes to the second half if it has that one's words, and otherwise to the first.
  const hasItsWords = ({ reading }: DistinctAnswer) =>
    reading?.clauses.some(({ terms, language }) =>
      reader
        .wordingOf(language)
        .termsIn(halves[1].name)
        .every((term) => terms.includes(term)),
    );
  const ofSecond = new Set(answers.filter(hasItsWords).flatMap(keysOfAnswer));
  const halfOf = (coding: StoredAnswer) => halves[Number(ofSecond.has(keyOf(coding)))];
  return editThemes(project, { kind: "splitTheme", theme: theme.name, halves, halfOf }, scheme.themes);
}
