import type { CodeAction } from "vscode-languageserver";
import { normalSpelling } from "../../lexicon/spelling";
import type { Span } from "../../text/passage";
import { LABEL_WORD } from "../capabilities";
import { type FixRequest, wordToFix } from "../fixes/fix-request";
import { spokenText } from "../wording";
import { LABELS, type WordLabelling } from "./label-word";

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’\u2060‐‑-]+[\p{L}\p{M}\p{N}]+)*/gu;
/** A longer selection is no phrase, and the word to fix is looked for in it. */
const MOST_WORDS = 5;
/** How far to look for the ends of a word, and how much of its sentence is kept to try the new label on. */
const REACH = 200;

/** Offers to label the words that are selected, as one phrase, and the word that is at the cursor or most in need. */
export function labellingFixes(request: FixRequest): CodeAction[] {
  if (isOnRudeSentence(request)) return [];
  const [phrase, word] = [phraseAt(request), wordToFix(request)];
  if (!phrase) return word ? fixesFor(word, false, request) : [];
  const marks = request.analysis.of(request.paragraph).marks;
  const mark = marks.find(({ start }) => start === word?.start);
  if (mark && mark.start <= phrase.start && mark.end >= phrase.end) return fixesFor(mark, false, request);
  return [...fixesFor(phrase, true, request), ...(mark ? fixesFor(mark, false, request) : [])];
}

/** Going to a rude sentence selects it, and labels would crowd out its rewordings. A bare phrase can still be labelled. */
function isOnRudeSentence({ analysis, paragraph, selected }: FixRequest): boolean {
  const isSelected = ({ start, end }: Span) => start === selected.start && end === selected.end;
  const sentence = analysis.of(paragraph).sentences.find(isSelected);
  return sentence?.rude !== undefined && /\s.*[.!?…]$/s.test(paragraph.prose.text.slice(sentence.start, sentence.end));
}

/** The whole words that the selection touches, if they are a few in a row, or one with a hyphen. */
function phraseAt({ analysis, paragraph, selected, isAutomatic }: FixRequest): Span | undefined {
  const isCursor = selected.start === selected.end;
  if ((isCursor && isAutomatic) || selected.end - selected.start > REACH) return undefined;
  if (analysis.of(paragraph).label === "unsupported") return undefined;
  const { text } = paragraph.prose;
  const from = Math.max(0, selected.start - REACH);
  const touched = [...text.slice(from, selected.end + REACH).matchAll(WORD)]
    .map(({ index, 0: word }) => ({ start: from + index, end: from + index + word.length }))
    .filter(({ start, end }) => start < selected.end + Number(isCursor) && end > selected.start - Number(isCursor));
  if (touched.length === 0 || touched.length > MOST_WORDS) return undefined;
  const span = { start: touched[0].start, end: touched[touched.length - 1].end };
  const written = text.slice(span.start, span.end);
  return /[\s‐‑-]/.test(written) && written.replace(WORD, "").trim() === "" ? span : undefined;
}

function fixesFor(span: Span, isAsWritten: boolean, { analysis, paragraph, server }: FixRequest): CodeAction[] {
  const { judges, document } = analysis;
  const { text } = paragraph.prose;
  const found = judges.analyser.wordAt(text, span.start, analysis.optionsFor(paragraph));
  const word = isAsWritten && found?.end !== span.end ? undefined : found;
  const { start, end } = word ?? span;
  const sentence = analysis.passageOf(paragraph).sentences.findLast((one) => one.start <= start);
  if (!sentence || sentence.end < end) return [];

  const language = word?.reading?.language ?? sentence.language;
  const spelling = normalSpelling(spokenText(text, { start, end }));
  // An inflected form is labelled through its lemma, and a guess such as "awsome" as itself.
  const isListed = judges.lexicon.readings(spelling, language).length > 0;
  const name = (isListed ? word?.reading?.lemma : undefined) ?? spelling;
  const from = Math.max(sentence.start, start - REACH);
  const sample = {
    text: text.slice(from, Math.min(sentence.end, end + REACH)),
    start: start - from,
    language: sentence.language,
  };
  // A neutral word that its neighbours make a complaint can still be called neutral, which takes the mark away.
  const current = word?.label === "neutral" && word.effect ? undefined : word?.label;
  const scopes = server.projectFolderFor(document.uri) ? (["project", "user"] as const) : (["user"] as const);
  return scopes.flatMap((scope) =>
    LABELS.filter((label) => label !== current).map((label): CodeAction => {
      const title = `Treat "${name}" as ${label} ${scope === "project" ? "in this project" : "in all my projects"}`;
      const labelling: WordLabelling = { uri: document.uri, word: name, language, label, scope, sample };
      return { title, command: { title, command: LABEL_WORD, arguments: [labelling] } };
    }),
  );
}
