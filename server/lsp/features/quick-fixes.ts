import { join } from "node:path";
import type { CodeAction, CodeActionParams } from "vscode-languageserver";
import { InputError } from "../../common/input-error";
import type { Language } from "../../lexicon/lexicon";
import { userFolder, WORDS_FILE } from "../../project/folders";
import { normalSpelling } from "../../lexicon/spelling";
import { setWordLabel } from "../../project/words";
import type { Mark, Span } from "../../text/passage";
import type { Label } from "../../walk/verdict";
import { type Analysis, optionsFor } from "../documents/analysis";
import { LABEL_WORD } from "../capabilities";
import type { ServerContext } from "../context";
import { locate } from "./hover";
import { othersFor, rewordings } from "../rewording/rewordings";
import { startOf } from "../documents/section";
import { spokenText } from "../wording";

const LABELS: readonly Label[] = ["neutral", "positive", "negative"];
const AUTOMATIC = 2;
/** Each takes a reading of its paragraph. */
const MARKS_TRIED = 8;

interface WordLabelling {
  readonly uri: string;
  readonly word: string;
  readonly language: Language;
  readonly label: Label;
  readonly scope: "project" | "user";
}

/** As the cursor moves, only a marked word has fixes. Asked outright, any word has. */
export function quickFixes(
  analysis: Analysis,
  { range, context }: CodeActionParams,
  server: ServerContext,
): CodeAction[] {
  const { judges, document } = analysis;
  const place = judges.settings.enabled && locate(analysis, range.start);
  if (!place) return [];
  const { paragraph, offset } = place;
  const { text } = paragraph.prose;
  const { marks, unsupported } = analysis.of(paragraph);
  const options = optionsFor(judges, paragraph.prose);
  const canSoften = ({ start }: Mark) => {
    const marked = judges.analyser.wordAt(text, start, options);
    return marked !== undefined && othersFor(analysis, paragraph, marked, "milder").length > 0;
  };
  const mark = markIn(marks, { start: offset, end: document.offsetAt(range.end) - startOf(paragraph) }, canSoften);
  const span = mark ?? (context.triggerKind === AUTOMATIC ? undefined : spanOfWord(text, offset));
  if (!span || unsupported) return [];

  const word = judges.analyser.wordAt(text, span.start, options);
  const language = word?.reading?.language ?? judges.analyser.judge(text, options).language;
  const spelling = normalSpelling(spokenText(text, word ?? span));
  // An inflected form is labelled through its lemma, and a guess such as "awsome" as itself.
  const reading = judges.lexicon.readings(spelling, language).length > 0 ? word?.reading : undefined;
  const name = { uri: document.uri, word: reading?.lemma ?? spelling, language };
  const diagnostics = context.diagnostics.filter(({ source }) => source === "tonewalk");
  return [
    ...(word && language === "en" ? rewordings(analysis, paragraph, word) : []),
    ...labellings(name, word?.label, server.projectFolderFor(document.uri) !== undefined),
  ].map((action) => ({ ...action, kind: "quickfix", diagnostics }));
}

/** The mark at the cursor. In a selection, such as a negative sentence just gone to, the harshest that can be softened. */
function markIn(marks: readonly Mark[], selected: Span, canSoften: (mark: Mark) => boolean): Mark | undefined {
  const harshness = ({ effect, weight }: Mark) => (effect === "negative" ? weight : 0);
  const inside = marks.filter(({ start, end }) => start < selected.end && end > selected.start);
  const ranked = inside.sort((a, b) => harshness(b) - harshness(a)).slice(0, MARKS_TRIED);
  const harshest = ranked.find((mark) => mark.effect === "negative" && canSoften(mark)) ?? ranked.at(0);
  return harshest ?? marks.findLast(({ start, end }) => selected.start === start || selected.start === end);
}

function spanOfWord(text: string, offset: number): Span | undefined {
  for (const { index: start, 0: word } of text.matchAll(/[\p{L}\p{M}\p{N}]+(?:['’\u2060]+[\p{L}\p{M}]+)*/gu)) {
    if (start + word.length >= offset) return start <= offset ? { start, end: start + word.length } : undefined;
  }
  return undefined;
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
