import assert from "node:assert/strict";
import { proseOf } from "../../server/formats/prose";
import type { Format } from "../../server/formats/registry";

/** Each passage that would be marked, with "§" for a masked thing and "> " before a quotation. */
export function passages(text: string, format: Format): string[] {
  return proseOf(text, format)
    .filter(({ muted }) => !muted)
    .map((prose) => (prose.quoted ? "> " : "") + prose.text.replaceAll("\u2060", "").replaceAll("\uFFFC", "§"))
    .map((passage) => passage.replace(/\s+/g, " ").trim());
}

/** A check that a text in this format has these passages and no others. */
export function checking(format: Format) {
  return (text: string, ...expected: string[]) => {
    assert.deepEqual(passages(text, format), expected);
    assert.deepEqual(passages(`\uFEFF${text.replaceAll("\n", "\r\n")}`, format), expected, "as Windows saves it");
  };
}
