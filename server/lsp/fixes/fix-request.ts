import type { CodeAction, Diagnostic } from "vscode-languageserver";
import { overlaps } from "../../sentence/spans";
import type { Mark, Span } from "../../text/passage";
import type { ServerContext } from "../context";
import type { Analysis } from "../documents/analysis";
import type { Paragraph } from "../documents/section";

/** The model has read the selected sentences, unless it is off or very slow, so `analysis.passageOf` is final there. */
export interface FixRequest {
  readonly analysis: Analysis;
  /** Where the selection starts. */
  readonly paragraph: Paragraph;
  /** In the paragraph's text. It is empty at a cursor. */
  readonly selected: Span;
  /** The cursor has only moved there. Otherwise the user has asked outright. */
  readonly isAutomatic: boolean;
  /** Ours, of those that the client has there. */
  readonly diagnostics: Diagnostic[];
  readonly server: ServerContext;
  readonly signal: AbortSignal;
}

export type FixProvider = (request: FixRequest) => CodeAction[] | Promise<CodeAction[]>;

/**
 * The word that a fix should be about: the mark at the cursor or, if the user has asked outright, any word there. In a
 * selection it is the harshest mark.
 */
export function wordToFix(request: FixRequest): Span | undefined {
  const { analysis, paragraph, selected, isAutomatic } = request;
  const { marks, label } = analysis.of(paragraph);
  if (label === "unsupported") return undefined;
  const harshness = ({ effect, weight }: Mark) => (effect === "negative" ? weight : 0);
  const ranked = marks.filter((mark) => overlaps(mark, selected)).sort((a, b) => harshness(b) - harshness(a));
  return (
    ranked.at(0) ??
    marks.findLast(({ start, end }) => selected.start === start || selected.start === end) ??
    (isAutomatic ? undefined : spanOfWord(paragraph.prose.text, selected.start))
  );
}

function spanOfWord(text: string, offset: number): Span | undefined {
  for (const { index: start, 0: word } of text.matchAll(/[\p{L}\p{M}\p{N}]+(?:['’\u2060]+[\p{L}\p{M}]+)*/gu)) {
    if (start + word.length >= offset) return start <= offset ? { start, end: start + word.length } : undefined;
  }
  return undefined;
}
