import { join } from "node:path";
import type { CodeAction } from "vscode-languageserver";
import { InputError } from "../../common/input-error";
import type { Language } from "../../lexicon/lexicon";
import { normalSpelling } from "../../lexicon/spelling";
import { userFolder, WORDS_FILE } from "../../project/folders";
import { setWordLabel } from "../../project/words";
import type { Label } from "../../walk/verdict";
import { LABEL_WORD } from "../capabilities";
import type { ServerContext } from "../context";
import { type FixRequest, wordToFix } from "../features/fix-request";
import { spokenText } from "../wording";

const LABELS: readonly Label[] = ["neutral", "positive", "negative"];

interface WordLabelling {
  readonly uri: string;
  readonly word: string;
  readonly language: Language;
  readonly label: Label;
  readonly scope: "project" | "user";
}

export function labellingFixes(request: FixRequest): CodeAction[] {
  const span = wordToFix(request);
  if (!span) return [];
  const { analysis, paragraph, server } = request;
  const { judges, document } = analysis;
  const { text } = paragraph.prose;
  const word = judges.analyser.wordAt(text, span.start, analysis.optionsFor(paragraph));
  const language = word?.reading?.language ?? analysis.of(paragraph).language;
  const spelling = normalSpelling(spokenText(text, word ?? span));
  // An inflected form is labelled through its lemma, and a guess such as "awsome" as itself.
  const reading = judges.lexicon.readings(spelling, language).length > 0 ? word?.reading : undefined;
  const name = { uri: document.uri, word: reading?.lemma ?? spelling, language };
  return labellings(name, word?.label, server.projectFolderFor(document.uri) !== undefined);
}

function labellings(name: Omit<WordLabelling, "label" | "scope">, current: Label | undefined, hasProject: boolean) {
  const scopes = hasProject ? (["project", "user"] as const) : (["user"] as const);
  return scopes.flatMap((scope) =>
    LABELS.filter((label) => label !== current).map((label): CodeAction => {
      const title = `Treat "${name.word}" as ${label} ${scope === "project" ? "in this project" : "in all my projects"}`;
      const labelling: WordLabelling = { ...name, label, scope };
      return { title, command: { title, command: LABEL_WORD, arguments: [labelling] } };
    }),
  );
}

export async function labelWord(given: unknown, server: ServerContext): Promise<void> {
  const { uri, word, language, label, scope } = (given ?? {}) as Partial<WordLabelling>;
  if (typeof uri !== "string" || typeof word !== "string" || !label || !LABELS.includes(label)) {
    throw new InputError(`${LABEL_WORD} takes {uri, word, label, scope}, as its quick fix gives them`);
  }
  const folder = (scope === "project" && server.projectFolderFor(uri)) || userFolder();
  await setWordLabel(join(folder, WORDS_FILE), word, label, language);
  await server.reloadWords();
}
