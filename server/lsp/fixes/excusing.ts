import type { CodeAction } from "vscode-languageserver";
import { InputError } from "../../common/input-error";
import { addExcuse } from "../../project/excuses";
import { userFolder } from "../../project/folders";
import { EXCUSE_SENTENCE, type Excuse } from "../../protocol/editor";
import { textOf } from "../../sentence/verdict";
import type { ServerContext } from "../context";
import { rangeOf, sentencesAt } from "../documents/section";
import type { FixRequest } from "./fix-request";

const TITLE = "This is fine here";

export function excuseFixes({ analysis, paragraph, selected, diagnostics }: FixRequest): CodeAction[] {
  const sentence = sentencesAt(analysis.of(paragraph).sentences, selected).find(({ rude }) => rude);
  if (!sentence) return [];
  const { start } = rangeOf(paragraph, sentence);
  const excuse: Excuse = {
    uri: analysis.document.uri,
    sentence: textOf(paragraph.prose.text, sentence),
  };
  return [
    {
      title: TITLE,
      command: { title: TITLE, command: EXCUSE_SENTENCE, arguments: [excuse] },
      diagnostics: diagnostics.filter(({ code, range }) => code === "rude" && range.start.line === start.line),
    },
  ];
}

export async function excuseSentence(given: unknown, server: ServerContext): Promise<void> {
  const { uri, sentence } = (given ?? {}) as Partial<Excuse>;
  if (typeof uri !== "string" || typeof sentence !== "string")
    throw new InputError(`${EXCUSE_SENTENCE} takes {uri, sentence}, as its quick fix gives them`);
  await addExcuse(server.projectFolderFor(uri) ?? userFolder(), sentence);
  await server.reloadWords();
}
