import { Range, Selection, type TextEditor, TextEditorRevealType } from "vscode";
import type * as protocol from "../server/protocol/editor";

export function toRange({ start, end }: protocol.Range): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

/** VS Code's own ranges are turned into JSON as lists, which the server would not understand. */
export function fromRange({ start, end }: Range): protocol.Range {
  return { start: { line: start.line, character: start.character }, end: { line: end.line, character: end.character } };
}

/** Selects a range and scrolls to it, with the cursor at its start. */
export function select(editor: TextEditor, where: protocol.Range): void {
  const range = toRange(where);
  editor.selection = new Selection(range.end, range.start);
  editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
}
