import { type QuickPickItem, QuickPickItemKind, window, workspace } from "vscode";
import { MIN_PASSAGES, type Preview, type PreviewWord } from "../../server/protocol/learning";
import { countOf, escapeIcons } from "../wording";

const ICONS = { positive: "add", negative: "remove", neutral: "circle-small" };

interface WordItem extends QuickPickItem {
  readonly word?: string;
}

/** Shows what was learned with its evidence, and gives the words that the user chose to keep, unless they cancel. */
export async function chooseWords(preview: Preview, wasAskedFor: boolean): Promise<string[] | undefined> {
  const { words, passages, file } = preview;
  const group = (label: string, members: readonly PreviewWord[], picked: boolean): WordItem[] =>
    members.length === 0
      ? []
      : [{ label, kind: QuickPickItemKind.Separator }, ...members.map((word) => rowOf(word, picked || word.isSaved))];
  const polar = words.filter(({ label }) => label !== "neutral");
  const neutral = words.filter(({ label }) => label === "neutral");
  const rows = [...group("will be marked", polar, true), ...group("no clear tone", neutral, wasAskedFor)];
  const chosen = await window.showQuickPick(rows, {
    title: `${countOf(words.length, "new word")} in ${countOf(passages, wasAskedFor ? "search result" : "passage")}`,
    placeHolder: `Only ticked words are kept, in ${workspace.asRelativePath(file)}`,
    canPickMany: true,
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  return chosen?.flatMap(({ word }) => word ?? []);
}

function rowOf({ word, label, ratio, passages, evidence, examples }: PreviewWord, picked: boolean): WordItem {
  return {
    word,
    picked,
    label: `$(${ICONS[label]}) ${word}`,
    description: escapeIcons(`${label}, ratio ${ratio.toFixed(2)}, ${countOf(passages, "passage")}: “${examples[0]}”`),
    detail: escapeIcons(evidence),
  };
}

export function explainNothing({ passages, rareWords }: Preview, lookedUp?: string): void {
  const need = `A word must be in at least ${MIN_PASSAGES}, among known words.`;
  const found =
    rareWords === 0 ? "No unknown words are" : `Too little is said of the ${countOf(rareWords, "unknown word")}`;
  void window.showInformationMessage(
    lookedUp
      ? `The word stays unknown: too little is said of it in ${countOf(passages, "search result")}. ${need}`
      : `Nothing was learned. ${found} in ${countOf(passages, "English passage")}.${rareWords === 0 ? "" : ` ${need}`}`,
  );
}
