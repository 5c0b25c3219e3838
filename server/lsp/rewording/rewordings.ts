import type { CodeAction } from "vscode-languageserver";
import { InputError } from "../../common/input-error";
import { shortened } from "../../common/wording";
import { type Offer, offersFor } from "../../rewording/offers";
import type { Replacement } from "../../rewording/replacement";
import type { Span } from "../../text/passage";
import { PATIENCE_MS } from "../documents/reading";
import { type Paragraph, rangeOf, sentencesAt } from "../documents/section";
import type { FixRequest } from "../fixes/fix-request";
import { spokenText } from "../wording";

const MOST_SENTENCES = 3;
const LONGEST_TITLE = 120;

/** A span of a paragraph exactly as it is written. */
export function writtenText({ section, start }: Paragraph, span: Span): string {
  return section.text.slice(start + span.start, start + span.end);
}

function titleOf({ kind, words, substitute, edits, result }: Offer, sentence: string): string {
  const quote = (text: string) => `"${shortened(spokenText(text, { start: 0, end: text.length }), LONGEST_TITLE)}"`;
  const old = quote(sentence.slice(words.start, words.end));
  if (kind === "sentence") return "Remove this sentence";
  if (kind === "all") return `Milder: ${quote(result)}`;
  if (substitute === "") return `Remove ${old}`;
  const written = edits.find(({ start }) => start === words.start)?.text ?? substitute;
  return `${kind === "stronger" ? "Stronger" : "Milder"} than ${old}: ${quote(written)}`;
}

/** A sentence goes with the space that parts it from the next one, or else from the one before. */
function withSpace(paragraph: Paragraph, { start, end }: Span): Replacement {
  const after = /^\s+(?=\S)/.exec(writtenText(paragraph, { start: end, end: paragraph.prose.text.length }))?.[0];
  if (after) return { start, end: end + after.length, text: "" };
  return { start: writtenText(paragraph, { start: 0, end: start }).trimEnd().length, end, text: "" };
}

/** Quick fixes that make the writer's own English sentences milder, or a word of them stronger. */
export async function rewordingFixes({ analysis, paragraph, selected, signal }: FixRequest): Promise<CodeAction[]> {
  const { text, quoted, question } = paragraph.prose;
  if (quoted || question !== undefined) return [];
  const { analyser, encoder } = analysis.judges;
  const reviewers = { analyser, encoder, options: { ...analysis.optionsFor(paragraph), language: "en" } };
  const encoding = { urgent: true, signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) };

  async function fixesIn({ start, end, rude }: Span & { rude?: unknown }): Promise<CodeAction[]> {
    const sentence = text.slice(start, end);
    const source = writtenText(paragraph, { start, end });
    const within = { start: selected.start - start, end: selected.end - start };
    const offers = await offersFor(
      { sentence, source, isRude: rude !== undefined, selected: within },
      reviewers,
      encoding,
    );
    return offers.map((offer) => {
      const edits =
        offer.kind === "sentence"
          ? [withSpace(paragraph, { start, end })]
          : offer.edits.map((edit) => ({ ...edit, start: start + edit.start, end: start + edit.end }));
      const changes = edits.map((edit) => ({ range: rangeOf(paragraph, edit), newText: edit.text }));
      return { title: titleOf(offer, sentence), edit: { changes: { [analysis.document.uri]: changes } } };
    });
  }

  const sentences = sentencesAt(analysis.passageOf(paragraph).sentences, selected).filter(
    ({ language }) => language === "en",
  );
  try {
    return (await Promise.all(sentences.slice(0, MOST_SENTENCES).map(fixesIn))).flat();
  } catch (error) {
    // The other fixes do not wait for a model that is slow, and the user has been told of one that failed.
    if (error instanceof InputError || (encoding.signal.aborted && !signal.aborted)) return [];
    throw error;
  }
}
