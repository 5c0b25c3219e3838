import { join } from "node:path";
import { MessageType } from "vscode-languageserver";
import { InputError } from "../../common/input-error";
import type { Language } from "../../languages/registry";
import { userFolder, WORDS_FILE } from "../../project/folders";
import { setWordLabel } from "../../project/words";
import type { Label } from "../../walk/verdict";
import { LABEL_WORD } from "../capabilities";
import type { Judges, ServerContext } from "../context";

export const LABELS: readonly Label[] = ["neutral", "positive", "negative"];

export interface WordLabelling {
  readonly uri: string;
  readonly word: string;
  readonly language: Language;
  readonly label: Label;
  readonly scope: "project" | "user";
  /** The sentence that it was chosen in, and its place there. */
  readonly sample: { readonly text: string; readonly start: number; readonly language: Language };
}

/** Saves a word's label. If that does not give its sentence the marks that the user expects, they are told why. */
export async function labelWord(given: unknown, server: ServerContext): Promise<void> {
  const { uri, word, language, label, scope, sample } = (given ?? {}) as Partial<WordLabelling>;
  if (typeof uri !== "string" || typeof word !== "string" || !label || !LABELS.includes(label)) {
    throw new InputError(`${LABEL_WORD} takes {uri, word, label, scope}, as its quick fix gives them`);
  }
  const file = join((scope === "project" && server.projectFolderFor(uri)) || userFolder(), WORDS_FILE);
  await setWordLabel(file, word, label, language);
  await server.reloadWords();

  const judges = await server.judgesFor(uri);
  const reason = whyOverridden(judges, word, label, language) ?? (sample && whyUnmarked(judges, sample, label));
  if (!reason) return;
  const message = `Tonewalk: "${word}" is saved as ${label}, but ${reason}.`;
  await server.connection.sendNotification("window/showMessage", { type: MessageType.Warning, message });
}

function whyOverridden({ lexicon }: Judges, word: string, label: Label, language = "en"): string | undefined {
  const last = lexicon.overlay.entries?.findLast(
    (entry) => entry.word === word && (entry.language ?? language) === language,
  );
  return last && last.label !== label ? `${last.file} calls it ${last.label}, and that holds here` : undefined;
}

function whyUnmarked({ analyser, options, settings }: Judges, sample: WordLabelling["sample"], label: Label) {
  const word = analyser.wordAt(sample.text, sample.start, { gamma: options.gamma, language: sample.language });
  const written = word && sample.text.slice(word.start, word.end);
  if (label === "neutral" && !word?.effect) return undefined;
  if (!word) return "here it is read as code, a number or an address, which are never marked";
  if (word.reading?.userLabel !== label) return `here it is read as "${written}", which needs a label of its own`;
  if (!word.effect) return `it is not marked here: ${word.notes.at(-1) ?? "gamma is too low"}`;
  return word.effect === "positive" && settings.show !== "all" ? "only negative marks are shown" : undefined;
}
