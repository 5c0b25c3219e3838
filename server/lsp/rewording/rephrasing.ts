import type { Range } from "vscode-languageserver";
import { InputError } from "../../common/input-error";
import { faultOfRephrasing } from "../../rewording/rephrasing";
import { rangeOf, sentencesAt } from "../documents/section";
import type { Workspace } from "../workspace/workspace";
import { writtenText } from "./rewordings";

/** In characters. The model's check of meaning says little of a longer text. */
const LONGEST = 1000;

async function sentencesFor(workspace: Workspace, uri: string, range: Range) {
  const analysis = (await workspace.documents.judged(uri))?.analysis;
  const excerpt = analysis?.document.excerptAt(analysis.document.spanOf(range));
  const sentences =
    analysis && excerpt ? sentencesAt(analysis.passageOf(excerpt.paragraph).sentences, excerpt.span) : [];
  if (!analysis || !excerpt || sentences.length === 0) throw new InputError("Put the cursor in a sentence first.");
  const { paragraph } = excerpt;
  const { analyser, encoder } = analysis.judges;
  const span = { start: sentences[0].start, end: sentences[sentences.length - 1].end };
  if (!encoder) throw new InputError("Rephrase needs the sentence model to check the answer, and that is off.");
  if (paragraph.prose.quoted || paragraph.prose.question !== undefined)
    throw new InputError("These are someone else's words, so Rephrase leaves them alone.");
  if (sentences.some(({ language }) => language !== "en")) throw new InputError("Rephrase can check only English.");
  if (span.end - span.start > LONGEST) throw new InputError(`Rephrase takes up to ${LONGEST} characters. Select less.`);
  return { paragraph, span, reviewers: { analyser, encoder, options: analysis.optionsFor(paragraph) } };
}

export async function findSentences(workspace: Workspace, uri: string, range: Range): Promise<Range> {
  const { paragraph, span } = await sentencesFor(workspace, uri, range);
  return rangeOf(paragraph, span);
}

export async function checkRephrasing(
  workspace: Workspace,
  uri: string,
  range: Range,
  answer: string,
  signal: AbortSignal,
): Promise<string | null> {
  const { paragraph, span, reviewers } = await sentencesFor(workspace, uri, range);
  const original = { source: writtenText(paragraph, span), masked: paragraph.prose.text.slice(span.start, span.end) };
  return (await faultOfRephrasing(original, answer, reviewers, { urgent: true, signal })) ?? null;
}
