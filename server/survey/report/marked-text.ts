import type { Mark } from "../../text/passage";
import { html, type Markup } from "./markup";

export type ShownMark = Pick<Mark, "start" | "end" | "effect" | "ratio" | "notes">;

/** An answer with its marks, which are in order. */
export function markedText(text: string, marks: readonly ShownMark[]): Markup {
  const parts: Markup[] = [];
  let at = 0;
  for (const { start, end, effect, ratio, notes } of marks) {
    if (start < at) continue;
    const title = [effect, `ratio ${ratio.toFixed(2)}`, ...notes].join(", ");
    parts.push(html`${text.slice(at, start)}<mark class="${effect}" title="${title}">${text.slice(start, end)}</mark>`);
    at = end;
  }
  return html`${parts}${text.slice(at)}`;
}
