import type { CodeAction } from "vscode-languageserver";
import { alternatives } from "../lexicon/alternatives";
import type { Reading } from "../lexicon/lexicon";
import type { WordInContext } from "../text/passage";
import type { Analysis } from "./analysis";
import { type Paragraph, rangeOf } from "./section";
import { inCaseOf, replaceWord } from "./replacement";
import { spokenText } from "./wording";

const MOST = { milder: 5, stronger: 3 };

/** Quick fixes that put a milder or a stronger word in place of an English one. */
export function rewordings(
  { reader, document }: Analysis,
  paragraph: Paragraph,
  word: WordInContext,
  reading: Reading,
) {
  // Under a negation a milder word makes a harsher sentence: "not great" against "not decent".
  if (word.effect !== word.label) return [];
  const { text } = paragraph.prose;
  const old = spokenText(text, word);
  return (["milder", "stronger"] as const).flatMap((direction) =>
    alternatives(reader.lexicon, reading, direction)
      .slice(0, MOST[direction])
      .map((other): CodeAction => {
        const edits = replaceWord(text, word, other).map((edit) => ({
          range: rangeOf(paragraph, edit),
          newText: edit.text,
        }));
        const title = `${inCaseOf("Title", direction)} than "${old}": "${inCaseOf(old, other)}"`;
        return { title, edit: { changes: { [document.uri]: edits } } };
      }),
  );
}
