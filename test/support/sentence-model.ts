import { openEncoder, type OpenEncoder } from "../../server/host/encoder";
import { judgePassages, type DecidedPassage } from "../../server/sentence/verdict";
import type { AnalysisOptions } from "../../server/text/analyser";
import { analyse } from "./marks";

let shared: OpenEncoder | undefined;

/** The sentence model that ships. Its worker does not keep the process alive. */
export function encoder(): OpenEncoder {
  return (shared ??= openEncoder());
}

/** Texts as both judges see them, at default settings. */
export function judgeAll(texts: readonly { text: string; question?: string }[]): Promise<DecidedPassage[]> {
  return judgePassages(
    texts.map(({ text, question }) => ({ text, passage: analyse(text, { question }) })),
    encoder(),
  );
}

export async function judge(text: string, options: Partial<AnalysisOptions> = {}): Promise<DecidedPassage> {
  return (await judgePassages([{ text, passage: analyse(text, options) }], encoder()))[0];
}
