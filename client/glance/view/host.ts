import type { Range } from "../../../server/protocol/editor";
import type { FromGlance } from "../messages";

declare function acquireVsCodeApi(): { postMessage(message: FromGlance): void };

const editor = acquireVsCodeApi();

export function send(message: FromGlance): void {
  editor.postMessage(message);
}

/** Selects a sentence in the draft. Without `takeFocus`, the keyboard stays in this view. */
export function reveal(range: Range, takeFocus: boolean): void {
  send({ action: "reveal", range, takeFocus });
}
